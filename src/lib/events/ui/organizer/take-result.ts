import { unpackResult } from '../../formats/links';
import { judgeClaim } from '../../reports';
import { reportsThat } from '../../disputes';
import { tableAt } from '../../state';
import type { OpenEvent } from '../../store/open-event.svelte';
import t from '$messages/organizer';

/** Adds the result in a table's link to whichever of these events it is for, and says what happened. */
export function takeResult(link: string, events: OpenEvent[]): { text: string; event?: OpenEvent } {
  const result = unpackResult(link);
  if (!result.ok) return { text: t.result[result.refusal] };
  const { code, from, claim } = result.value;
  const candidates = events.filter(({ state }) => state.keys.code === code);
  // An import can leave two copies of an event, of which only one has this draw.
  const event = candidates.find(({ state }) => tableAt(state, claim)) ?? candidates.at(0);
  if (!event) return { text: t.result.notOrganizer };
  const { refusal, change } = judgeClaim(event.state, from, claim);
  if (change) event.add(change);
  if (refusal) return { text: t.refused[refusal], event };
  const table = tableAt(event.state, claim);
  const isDisputed = table && reportsThat('waiting', event.state, table).length > 0;
  const outcome = isDisputed ? 'disputed' : change ? 'added' : 'known';
  return { text: t.result[outcome]({ number: claim.table + 1 }), event };
}
