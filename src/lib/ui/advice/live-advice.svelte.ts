import { AdviceWorker, type Answer } from '$lib/advice/advice-worker';
import { questionOf } from '$lib/advice/game-question';
import type { Advice, OptionAdvice } from '$lib/advice/question';
import type { PlayerId } from '$lib/game/record/record';
import type { Turn } from '$lib/game/turn/turn';
import type { Keep } from '$lib/scoring/keeps';
import { afterPaint } from '$lib/storage/after-paint';
import { percentShares } from '$lib/words/figures';
import { Session } from '../play/session.svelte';

/** A way to go on from the throw on the screen, with what the solvers make of it. */
export interface WayOn extends OptionAdvice {
  keep: Keep | null;
}

/** The solvers' answer for the position on the screen, and never for one that has passed. */
export class LiveAdvice {
  readonly #session: Session;
  #reply = $state.raw<{ key: string; answer: Answer; isFinal: boolean } | null>(null);
  #requestedFor = $state.raw<Turn | null>(null);

  readonly #question = $derived.by(() => {
    const { state, view } = this.#session;
    return (this.isShown && !view.isTyped) || state.final ? questionOf(state, view) : null;
  });
  readonly #key = $derived(JSON.stringify(this.#question));

  /** Make it while a component starts, since it owns a worker for as long as that lives. */
  constructor(session: Session) {
    this.#session = session;
    const worker = new AdviceWorker();
    $effect(() => () => worker.close());
    $effect(() => {
      const question = this.#question;
      const key = this.#key;
      let stands = true;
      // Only after the paint: neither loading the worker nor drawing its answer may delay a tap.
      void afterPaint().then(() => {
        if (stands && question)
          worker.ask(
            question,
            (answer) => (this.#reply = { key, answer, isFinal: question.finalRound }),
          );
      });
      return () => (stands = false);
    });
  }

  get isShown(): boolean {
    const { game, view } = this.#session;
    return game.advice === 'request' ? this.#requestedFor === view.turn : game.advice !== 'off';
  }

  /** Undefined while the answer is on its way. */
  get answer(): Answer | undefined {
    return this.#reply?.key === this.#key ? this.#reply.answer : undefined;
  }

  /** Null too while the entry is no position yet: a typed total, or faces with no legal keep. */
  get advice(): Advice | null {
    const { turn, isTyped, keep } = this.#session.view;
    return this.isShown && !isTyped && (turn.faces.length === 0 || keep.ok) ? this.#solved : null;
  }

  get selected(): WayOn | null {
    return this.#wayOn(this.#question?.selected);
  }

  get best(): WayOn | null {
    return this.#wayOn(this.advice?.best);
  }

  /** The advised way on, where plain Roll on or Bank would record another keep. */
  get better(): (WayOn & { keep: Keep }) | null {
    const { best } = this;
    return best?.keep && best.keep !== this.selected?.keep ? { ...best, keep: best.keep } : null;
  }

  /** In the final round, each player's chance. */
  get chances(): Record<PlayerId, string> | null {
    const shares = this.#solved?.shares;
    if (!shares) return null;
    const texts = percentShares(shares);
    return Object.fromEntries(this.#session.state.players.map(({ id }, seat) => [id, texts[seat]]));
  }

  /** By the latest answer, so that the line which says so does not blink between taps. */
  get lacksChances(): boolean {
    const { state } = this.#session;
    if (!state.up || !state.final || !this.#reply?.isFinal) return false;
    const { answer } = this.#reply;
    return answer !== 'failed' && !answer?.shares;
  }

  get #solved(): Advice | null {
    return typeof this.answer === 'object' ? this.answer : null;
  }

  request(): void {
    this.#requestedFor = this.#session.view.turn;
  }

  #wayOn(index: number | undefined): WayOn | null {
    if (!this.advice || index === undefined) return null;
    return { ...this.advice.options[index], keep: this.#session.view.turn.keeps[index] ?? null };
  }
}
