import { readSignedFigure } from '$lib/words/figures';
import type { PersonId } from '../../record';
import { placeOf, tableOf, type EventGame, type Table } from '../../state';
import type { OpenEvent } from '../../store/open-event.svelte';
import { drafts } from '../../store/scratch';
import { totalProblem, type TotalProblem } from '../../totals';

/** Someone's total in one game. */
export interface Slot {
  draw: string;
  person: PersonId;
}

interface Draft extends Slot {
  text: string;
  /** Why it was not saved, once that has been tried. */
  problem?: TotalProblem;
}

export interface QuestionedTotal extends Draft {
  game: EventGame;
  table: Table;
}

/**
 * The totals that are typed and not yet saved, in any tab. They outlast their fields and a reload.
 * Make it while a component starts.
 */
export class TypedTotals {
  readonly #event: OpenEvent;
  #drafts: Draft[];

  constructor(event: OpenEvent) {
    this.#event = event;
    this.#drafts = $state.raw(drafts.read(event.state.id));
    const { id } = event.state;
    $effect(() => drafts.watch(id, () => this.#adopt(drafts.read(id))));
  }

  get questioned(): QuestionedTotal[] {
    return this.#drafts.flatMap((draft) => {
      const where = draft.problem && this.#whereIs(draft);
      return where ? [{ ...draft, ...where }] : [];
    });
  }

  draftOf({ draw, person }: Slot): Draft | undefined {
    return this.#drafts.find((each) => each.draw === draw && each.person === person);
  }

  type(slot: Slot, text: string): void {
    this.#replace(slot, { draw: slot.draw, person: slot.person, text });
  }

  discard(slot: Slot): void {
    this.#replace(slot, null);
  }

  /** Returns whether it is saved. An empty field takes back what was typed before. */
  save(slot: Slot, { isMeant = false } = {}): boolean {
    const draft = this.draftOf(slot);
    const table = this.#whereIs(slot)?.table;
    if (draft && table) {
      const { person, text } = draft;
      const total = text.trim() ? readSignedFigure(text) : null;
      const problem =
        total !== null && !isMeant && totalProblem(this.#event.state.settings.rules, total);
      if (problem) {
        this.#replace(slot, { ...draft, problem });
        return false;
      }
      if (total !== (table.typed.get(person) ?? null))
        this.#event.add({ kind: 'total', ...placeOf(table), person, total });
    }
    if (draft) this.discard(slot);
    return true;
  }

  saveAll(): void {
    for (const draft of this.#drafts) this.save(draft);
  }

  /** A question stands for as long as its text does. */
  #adopt(stored: Draft[]): void {
    this.#drafts = stored.map((draft) => {
      const own = this.draftOf(draft);
      return own?.text === draft.text ? own : draft;
    });
  }

  #whereIs({ draw, person }: Slot): { game: EventGame; table: Table } | undefined {
    const game = this.#event.state.games.find((each) => each.draw === draw);
    const table = game && tableOf(game, person);
    return table && { game, table };
  }

  #replace(slot: Slot, draft: Draft | null): void {
    const old = this.draftOf(slot);
    this.#drafts = [...this.#drafts.filter((each) => each !== old), ...(draft ? [draft] : [])];
    drafts.write(this.#event.state.id, this.#drafts);
  }
}
