import type { Charter, Grant, Key } from '$lib/formats/live/sharing-schema';
import { commonStart, isSameData } from '$lib/util/plain-data';

// Who keeps score and who may enter turns, in a form that every phone can check for itself.

/** A phone's own key, and its means of checking others'. */
export interface Identity {
  readonly key: Key;
  sign(text: string): string;
  isSigned(text: string, signature: string, key: Key): boolean;
  /** Whether the table's code was made from this key and salt. */
  isFounder(key: Key, salt: string): boolean;
}

type Terms = Omit<Grant, 'signature'>;

function grantText(epoch: number, { keeper, version, allowed, removed }: Terms): string {
  return JSON.stringify(['grant', epoch, keeper, version, allowed, removed]);
}

function withGrant(me: Identity, { salt, grants }: Charter, epoch: number, terms: Terms): Charter {
  const signature = me.sign(grantText(epoch, terms));
  return { salt, grants: [...grants.slice(0, epoch), { ...terms, signature }] };
}

export function grantOf({ grants }: Charter): Grant {
  return grants[grants.length - 1];
}

export function isAllowed(charter: Charter, key: Key): boolean {
  const { keeper, allowed } = grantOf(charter);
  return key === keeper || allowed.includes(key);
}

export function firstCharter(me: Identity, salt: string): Charter {
  return withGrant(me, { salt, grants: [] }, 0, {
    keeper: me.key,
    version: 0,
    allowed: [],
    removed: [],
  });
}

/** The scorekeeper's charter, with a phone allowed or removed. */
export function amended(me: Identity, charter: Charter, key: Key, allows: boolean): Charter {
  const { keeper, version, allowed, removed } = grantOf(charter);
  const listed = (keys: Key[], has: boolean): Key[] => [
    ...keys.filter((each) => each !== key),
    ...(has ? [key] : []),
  ];
  return withGrant(me, charter, charter.grants.length - 1, {
    keeper,
    version: version + 1,
    allowed: listed(allowed, allows),
    removed: listed(removed, !allows),
  });
}

/** The charter of an allowed phone that becomes the scorekeeper. The last one stays allowed. */
export function succeeded(me: Identity, charter: Charter): Charter {
  const { keeper, allowed, removed } = grantOf(charter);
  return withGrant(me, charter, charter.grants.length, {
    keeper: me.key,
    version: 0,
    allowed: [...allowed.filter((key) => key !== me.key), keeper],
    removed,
  });
}

/** Whether each scorekeeper was allowed by the one before, back to the one who made the code. */
export function isGenuine(me: Identity, { salt, grants }: Charter, known: Charter | null): boolean {
  const isChained = grants.every(
    (grant, epoch) =>
      (epoch === 0 || grants[epoch - 1].allowed.includes(grant.keeper)) &&
      (isSameData(grant, known?.grants[epoch]) ||
        me.isSigned(grantText(epoch, grant), grant.signature, grant.keeper)),
  );
  if (!isChained) return false;
  // Checking a key against the code is slow by design, so it is done once.
  return known ? grants[0].keeper === known.grants[0].keeper : me.isFounder(grants[0].keeper, salt);
}

/** Whether a charter, from this epoch on, rests on a phone that the other has removed. */
function restsOnRemoved(charter: Charter, epoch: number, other: Charter): boolean {
  const { removed } = grantOf(other);
  return charter.grants.slice(epoch).some(({ keeper }) => removed.includes(keeper));
}

/** Whether a phone that holds one genuine charter accepts another. */
export function yieldsTo(ours: Charter, theirs: Charter): boolean {
  const shared = commonStart(
    ours.grants.map(({ keeper }) => keeper),
    theirs.grants.map(({ keeper }) => keeper),
  );
  const fork = shared - 1;
  if (shared === ours.grants.length && theirs.grants[fork].version >= grantOf(ours).version)
    return true;
  // A phone that was removed still holds the grant that allowed it, and could build on that.
  if (restsOnRemoved(theirs, fork, ours)) return false;
  if (restsOnRemoved(ours, fork, theirs)) return true;
  if (ours.grants.length !== theirs.grants.length) return theirs.grants.length > ours.grants.length;
  return grantOf(theirs).keeper > grantOf(ours).keeper;
}
