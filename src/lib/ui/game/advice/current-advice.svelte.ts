import { untrack } from 'svelte';
import { AdviceWorker, type Answer } from '$lib/advice/advice-worker';
import { questionOf } from '$lib/advice/game-question';
import type { Advice, OptionAdvice, Question } from '$lib/advice/question';
import type { PlayerId } from '$lib/game/record/record';
import { isSolo } from '$lib/game/replay/state';
import type { Turn } from '$lib/game/turn/turn';
import { viewAfter } from '$lib/game/turn/view';
import type { Face } from '$lib/scoring/dice';
import type { Keep } from '$lib/scoring/keeps';
import { afterPaint } from '$lib/util/after-paint';
import { percentShares } from '$lib/words/chances';
import { adviceAim, chancesOn } from '$lib/ui/kit/device/preferences.svelte';
import type { Prompt } from '../pad/likely-tap';
import type { Session } from '../session/session.svelte';

/** A way to go on from the throw on the screen, with what the solvers make of it. */
export interface WayOn extends OptionAdvice {
  keep: Keep | null;
  /** The turn's points with that keep. */
  turnPoints: number;
}

/** Each player's chance to win, in words. */
export interface Chances {
  of: Record<PlayerId, string>;
  isEstimate: boolean;
  /** False for the moment in which they are those of the last tap, kept so that nothing blinks. */
  isCurrent: boolean;
}

/** Only the play screen gives advice, and only a display shows chances all game without being asked. */
export type AdviceScreen = 'play' | 'watch' | 'display';

interface Reply {
  key: string;
  question: Question;
  answer: Answer;
}

function isSolved(answer: Answer | undefined): boolean {
  return typeof answer === 'object' && !answer?.isInterim;
}

/** The solvers' answer for the position on the screen, and never for one that has passed. */
export class CurrentAdvice {
  readonly #session: Session;
  readonly #screen: AdviceScreen;
  readonly #worker = new AdviceWorker();
  #heard = $state.raw<Reply | null>(null);
  /** For the face under the finger. It is no state, since nothing shows it before that is entered. */
  #foreseen: Reply | null = null;
  #lastReply: Reply | null = null;
  #requestedFor = $state.raw<Turn | null>(null);

  readonly #question = $derived.by(() => {
    const { state, view } = this.#session;
    return (this.isShown && !view.isTyped) || this.#showsChances
      ? questionOf(state, view, adviceAim.value)
      : null;
  });
  readonly #key = $derived(JSON.stringify(this.#question));

  /** The reply to the question on the screen, or until there is one, to the last that had one. */
  readonly #reply = $derived.by(() => {
    const key = this.#key;
    const reply = [this.#foreseen, this.#heard].find((each) => each?.key === key);
    return (this.#lastReply = reply ?? this.#lastReply);
  });

  /** Make it while a component starts, since it owns a worker for as long as that lives. */
  constructor(session: Session, screen: AdviceScreen = 'play') {
    this.#session = session;
    this.#screen = screen;
    const worker = this.#worker;
    $effect(() => () => worker.close());
    $effect(() => {
      // A face that adds nothing to keep leaves the question as it was, and its answer stands.
      const key = this.#key;
      const question = untrack(() => this.#question);
      if (!question || this.#foreseen?.key === key) return worker.cancel();
      let stands = true;
      // Only after the paint: neither loading the worker nor drawing its answer may delay a tap.
      void afterPaint().then(() => {
        if (stands) worker.ask(question, (answer) => (this.#heard = { key, answer, question }));
      });
      return () => (stands = false);
    });
  }

  get isShown(): boolean {
    const { advice } = this.#session.game;
    if (this.#screen !== 'play') return false;
    return advice === 'request' ? this.isRequested : advice !== 'off';
  }

  /** Whether somebody has asked about this very position. */
  get isRequested(): boolean {
    return this.#requestedFor === this.#session.view.turn;
  }

  /** What the advice, where it is shown, asks of the pad. */
  get prompt(): Prompt | undefined {
    if (!this.isShown) return undefined;
    if (this.answer === undefined || this.better) return 'elsewhere';
    return this.selected?.action;
  }

  /** Undefined while the answer is on its way. */
  get answer(): Answer | undefined {
    return this.#reply?.key === this.#key ? this.#reply.answer : undefined;
  }

  /** Null too while the entry is no position yet: a typed total, or faces with no legal keep. */
  readonly advice: Advice | null = $derived.by(() => {
    const { turn, isTyped, keep } = this.#session.view;
    const isPosition = this.isShown && !isTyped && (turn.faces.length === 0 || keep.ok);
    return isPosition && typeof this.answer === 'object' ? this.answer : null;
  });

  readonly selected = $derived.by(() => this.wayOn(this.#question?.selected));
  readonly best = $derived.by(() => this.wayOn(this.advice?.best));

  /** The advised way on, where plain Roll on or Bank would record another keep. */
  get better(): (WayOn & { keep: Keep }) | null {
    const { best } = this;
    return best?.keep && best.keep !== this.selected?.keep ? { ...best, keep: best.keep } : null;
  }

  get isSolo(): boolean {
    return isSolo(this.#session.state);
  }

  /** In a game of rounds there is no playing to win until the last, and the advice says so. */
  get awaitsLastRound(): boolean {
    const { rules, final } = this.#session.state;
    return rules.rounds !== null && !final && !this.isSolo;
  }

  /** Only a race of two, and the final round, are solved exactly. */
  get isEstimate(): boolean {
    return (this.#question?.race?.order.length ?? 0) > 2;
  }

  readonly chances: Chances | null = $derived.by(() => {
    const { players } = this.#session.state;
    const reply = this.#chancesReply;
    const shares = reply?.shares;
    if (shares?.length !== players.length) return null;
    const texts = percentShares(shares);
    return {
      of: Object.fromEntries(players.map(({ id }, seat) => [id, texts[seat]])),
      isEstimate: this.isEstimate,
      isCurrent: this.answer !== undefined,
    };
  });

  /** Whether chances are wanted, and there are none under these rules. */
  get lacksChances(): boolean {
    const reply = this.#chancesReply;
    return reply !== undefined && !reply?.shares && !reply?.isInterim;
  }

  get #showsChances(): boolean {
    const { game, state } = this.#session;
    if (state.final) return true;
    const isRace = state.rules.rounds === null && !this.isSolo;
    return isRace && game.advice !== 'off' && (this.#screen === 'display' || chancesOn.value);
  }

  /** The latest answer of this stage of the game, so that what it says does not blink between taps. */
  get #chancesReply(): Advice | null | undefined {
    const reply = this.#reply;
    if (!reply || !this.#showsChances || reply.answer === 'failed') return undefined;
    return reply.question.finalRound === this.#question?.finalRound ? reply.answer : undefined;
  }

  /** Asks while a face is still pressed, so that its tap and its advice take one frame and not two. */
  foresee(face: Face): void {
    const { game, state, view } = this.#session;
    // The worker answers only its newest question, and the one on the screen comes first.
    if (!this.isShown || game.advice === 'request' || !isSolved(this.answer)) return;
    const next = viewAfter(view, face);
    const question = next && questionOf(state, next, adviceAim.value);
    const key = JSON.stringify(question);
    if (!question || key === this.#key) return;
    this.#worker.ask(question, (answer) => {
      if (isSolved(answer)) this.#foreseen = { key, answer, question };
    });
  }

  request(): void {
    this.#requestedFor = this.#session.view.turn;
  }

  wayOn(index: number | undefined): WayOn | null {
    if (!this.advice || !this.#question || index === undefined) return null;
    const keep = this.#session.view.turn.keeps[index] ?? null;
    return {
      ...this.advice.options[index],
      keep,
      turnPoints: this.#question.options[index].points,
    };
  }
}
