import { AdviceWorker, type Answer } from '$lib/advice/advice-worker';
import { questionOf } from '$lib/advice/game-question';
import type { Advice } from '$lib/advice/question';
import { selectedKeep, type Turn } from '$lib/game/turn/turn';
import { percentShares } from '$lib/rules/text';
import type { Keep } from '$lib/scoring/keeps';
import { afterPaint } from '$lib/storage/after-paint';
import { Session } from './session.svelte';

/** The solvers' answer for the position on the screen, and never for one that has passed. */
export class LiveAdvice {
  readonly #session: Session;
  #reply = $state.raw<{ key: string; answer: Answer } | null>(null);
  #requestedFor = $state.raw<Turn | null>(null);

  readonly #question = $derived.by(() => {
    const { state, turn } = this.#session;
    return this.isShown || state.final ? questionOf(state, turn) : null;
  });
  readonly #key = $derived(JSON.stringify(this.#question));

  /** Make it while a component starts, since it owns a worker for as long as that lives. */
  constructor(session: Session) {
    this.#session = session;
    const adviceWorker = new AdviceWorker();
    $effect(() => () => adviceWorker.close());
    $effect(() => {
      const [question, key] = [this.#question, this.#key];
      let stands = true;
      // Only after the paint: neither loading the worker nor drawing its answer may delay a tap.
      void afterPaint().then(() => {
        if (stands && question)
          adviceWorker.ask(question, (answer) => (this.#reply = { key, answer }));
      });
      return () => (stands = false);
    });
  }

  get isShown(): boolean {
    const { game, turn } = this.#session;
    return game.advice === 'on' || (game.advice === 'request' && this.#requestedFor === turn);
  }

  /** Undefined while the answer is on its way. */
  get answer(): Answer | undefined {
    return this.#reply?.key === this.#key ? this.#reply.answer : undefined;
  }

  /** Null too while the entry is no position yet: a typed total, or faces with no legal keep. */
  get advice(): Advice | null {
    const { state, turn } = this.#session;
    const settled = !turn.typed && (turn.faces.length === 0 || selectedKeep(state.rules, turn).ok);
    return this.isShown && settled ? this.#solved : null;
  }

  get selected(): number {
    return this.#question?.selected ?? 0;
  }

  get bestKeep(): Keep | null {
    return (this.advice && this.#session.turn.keeps[this.advice.best]) ?? null;
  }

  /** In the final round, each player's chance in seat order. */
  get chances(): string[] | null {
    const shares = this.#solved?.shares;
    return shares ? percentShares(shares) : null;
  }

  get #solved(): Advice | null {
    return typeof this.answer === 'object' ? this.answer : null;
  }

  request(): void {
    this.#requestedFor = this.#session.turn;
  }
}
