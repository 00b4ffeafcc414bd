import type { Author } from '$lib/game/record/record';
import type { RoomNotice } from '../room/notices';
import type { RoomView } from '../room/room-view';
import { authorText } from '$lib/words/author';
import { LOCALE, capitalised } from '$lib/words/locale';
import t from '$messages/live';
import relay from '$messages/relay';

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

function staleCause({ connection, otherVersion }: RoomView): string {
  if (otherVersion) return t.otherVersion[otherVersion];
  if (connection === 'refused') return relay.refused;
  return connection === 'noRelay' ? t.stale.noRelay : t.stale.noKeeper;
}

/** Why a follower's figures are not live, how old they are, and what is waiting or how to carry on. */
export function stalenessText(view: RoomView, age: number): string {
  const facts = { cause: staleCause(view), age: ageText(age) };
  if (view.role === 'watcher') {
    const successor = view.phones.find(({ role, isHere }) => role === 'allowed' && isHere);
    return successor && view.connection === 'noKeeper'
      ? t.stale.takeOver({ ...facts, phone: phoneTitle(successor) })
      : t.stale.alone(facts);
  }
  return view.awaitsRematch
    ? t.stale.rematch(facts)
    : t.stale.text({ ...facts, waiting: view.waiting });
}

export function noticeText(notice: RoomNotice): string {
  switch (notice.code) {
    case 'lost': {
      const { actions, cause, to, isOld } = notice;
      const count = actions.length;
      if (isOld && cause !== 'ended') return t.lost.earlier({ count });
      return t.lost[cause]({ count, phone: authorText(to) });
    }
    case 'keptHere':
      return t.keptHere({ count: notice.actions.length });
    case 'setAside':
      return notice.copyId ? t.setAside.turns : t.setAside.taps;
    case 'gameSetAside':
      return t.setAside.game;
    case 'otherVersion':
      return t.triedToJoin[notice.theirs];
    default:
      return t.happened[notice.code];
  }
}
