import { untrack } from 'svelte';
import { undealt, type Setup } from '$lib/game/new-game';
import { holdKeys, releaseKeys } from '$lib/ui/kit/input/early-keys';
import { whenStorageReturns } from '$lib/ui/kit/page/stored.svelte';
import type { SetupForm } from './form.svelte';
import { PastTables } from './past-tables.svelte';

interface Outcomes {
  onready: (setup: Setup) => Promise<void>;
  /** Something in the form needs to be put right first. */
  onfaulty: () => void;
}

/** Starts the game once storage has said which rules the table played last, or cannot. */
export class Starting {
  readonly past: PastTables;
  /** Start was tapped, and storage has yet to answer. */
  isWaiting = $state(false);
  readonly #form: SetupForm;
  readonly #outcomes: Outcomes;
  readonly #loading: Promise<void>;
  #isUnderWay = false;

  /** `again` is the game whose players sit down again. Make it while a component starts. */
  constructor(form: SetupForm, again: string | null, outcomes: Outcomes) {
    this.#form = form;
    this.#outcomes = outcomes;
    this.past = new PastTables(again, (last) => {
      form.regulars = undealt(last.players).map(({ id, name }) => ({ id, name }));
      form.usual = { rules: last.rules, advice: last.advice };
      if (again && form.isBlank) form.seatAgain(last);
    });
    this.#loading = this.past.load();
    whenStorageReturns(() => this.past.load());
    $effect(() => {
      if (!this.isWaiting || this.doubt === 'slow') return;
      this.isWaiting = false;
      // Where the table chose other rules meanwhile, or has a failure to read, it taps Start again.
      if (this.past.status === 'read') untrack(() => void this.start());
    });
  }

  /** Why the rules are not known to be those that the table expects, if they are not. */
  get doubt(): Exclude<PastTables['status'], 'read'> | null {
    const { status } = this.past;
    return this.#form.chosen.rules || status === 'read' ? null : status;
  }

  async start(): Promise<void> {
    const form = this.#form;
    form.tried = true;
    if (form.faultyPart) return this.#outcomes.onfaulty();
    if (this.#isUnderWay) return;
    this.#isUnderWay = true;
    const wasTold = this.doubt === 'failed';
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    holdKeys();
    await this.#loading;
    // The rules may only just have come, and a head start or a target may not fit them.
    if (!form.faultyPart && (!this.doubt || wasTold)) return this.#outcomes.onready(form.setup());
    releaseKeys();
    this.#isUnderWay = false;
    this.isWaiting = this.doubt === 'slow';
    if (form.faultyPart) this.#outcomes.onfaulty();
  }

  /** Stops waiting for the last table's rules. */
  useUsualRules(): void {
    const { isWaiting } = this;
    this.#form.scoreBy(this.#form.usual.rules);
    if (isWaiting) void this.start();
  }
}
