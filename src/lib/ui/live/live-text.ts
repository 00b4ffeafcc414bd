import type { Author } from '$lib/game/record/record';
import type { Tidings } from '$lib/live/room/rooms.svelte';
import type { TableView } from '$lib/live/room/table-view';
import type { RelayProblem } from '$lib/live/wire/relay-setup';
import { authorText } from '$lib/words/author';
import { LOCALE, capitalised } from '$lib/words/locale';
import t from '$messages/live';

const ages = new Intl.RelativeTimeFormat(LOCALE);

/** "40 seconds ago" */
function ageText(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  if (seconds < 60) return ages.format(-seconds, 'second');
  return seconds < 3600
    ? ages.format(-Math.floor(seconds / 60), 'minute')
    : ages.format(-Math.floor(seconds / 3600), 'hour');
}

export function phoneTitle(author: Author): string {
  return capitalised(authorText(author));
}

/** A few words for a heading. */
export function statusText({ connection, phones, enteredBy, isChoosing }: TableView): string {
  if (connection !== 'live') return t.status[connection];
  if (isChoosing) return t.status.choosing;
  if (enteredBy) return t.status.enteredOn({ phone: authorText(enteredBy) });
  return t.status.live({ count: phones.filter(({ isHere }) => isHere).length });
}

/** Why a follower's figures are not live, how old they are, and what is waiting. */
export function stalenessText(
  { connection, otherVersion, waiting }: TableView,
  age: number,
): string {
  const cause = otherVersion
    ? t.otherVersion[otherVersion]
    : t.stale[connection === 'noRelay' ? 'noRelay' : 'noKeeper'];
  return t.stale.text({ cause, age: ageText(age), waiting });
}

export function tidingsText(tidings: Tidings): string {
  switch (tidings.code) {
    case 'lost': {
      const { actions, cause, to } = tidings;
      return t.lost[cause]({ count: actions.length, phone: to ? authorText(to) : t.anotherPhone });
    }
    case 'setAside':
      return tidings.copyId ? t.setAside.turns : t.setAside.taps;
    case 'otherVersion':
      return t.triedToJoin[tidings.theirs];
    default:
      return t.happened[tidings.code];
  }
}

export function relayProblemText(problem: RelayProblem): string {
  return t.relay[problem];
}
