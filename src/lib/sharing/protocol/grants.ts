import type { EndReason, GrantChain, Grant } from '../formats/sharing-schema';
import type { Key, Signer } from '$lib/relay/keys';
import type { FounderCheck } from '$lib/relay/founder-check';
import { commonStart, isSameData } from '$lib/util/plain-data';

// Who keeps score and who may enter turns, in a form that every phone can check for itself.

/** A signer that knows the table's code. */
export interface Identity extends Signer {
  isFounder: FounderCheck;
}

type Terms = Omit<Grant, 'signature'>;

function grantText(epoch: number, { keeper, version, allowed, removed }: Terms): string {
  return JSON.stringify(['grant', epoch, keeper, version, allowed, removed]);
}

function withGrant(
  me: Signer,
  { salt, grants }: GrantChain,
  epoch: number,
  terms: Terms,
): GrantChain {
  const signature = me.sign(grantText(epoch, terms));
  return { salt, grants: [...grants.slice(0, epoch), { ...terms, signature }] };
}

export function grantOf({ grants }: GrantChain): Grant {
  return grants[grants.length - 1];
}

export function isAllowed(chain: GrantChain, key: Key): boolean {
  const { keeper, allowed } = grantOf(chain);
  return key === keeper || allowed.includes(key);
}

export function firstChain(me: Signer, salt: string): GrantChain {
  return withGrant(me, { salt, grants: [] }, 0, {
    keeper: me.key,
    version: 0,
    allowed: [],
    removed: [],
  });
}

/** The scorekeeper's chain, with a phone allowed or removed. */
export function withPermission(
  me: Identity,
  chain: GrantChain,
  key: Key,
  allows: boolean,
): GrantChain {
  const { keeper, version, allowed, removed } = grantOf(chain);
  const listed = (keys: Key[], has: boolean): Key[] => [
    ...keys.filter((each) => each !== key),
    ...(has ? [key] : []),
  ];
  return withGrant(me, chain, chain.grants.length - 1, {
    keeper,
    version: version + 1,
    allowed: listed(allowed, allows),
    removed: listed(removed, !allows),
  });
}

/** The scorekeeper's chain without a phone that has left. It was not removed, so what it did still counts. */
export function withDeparture(me: Identity, chain: GrantChain, key: Key): GrantChain {
  const { keeper, version, allowed, removed } = grantOf(chain);
  return withGrant(me, chain, chain.grants.length - 1, {
    keeper,
    version: version + 1,
    allowed: allowed.filter((each) => each !== key),
    removed,
  });
}

/** The chain of an allowed phone that becomes the scorekeeper. The last one stays allowed. */
export function withNewKeeper(me: Identity, chain: GrantChain): GrantChain {
  const { keeper, allowed, removed } = grantOf(chain);
  return withGrant(me, chain, chain.grants.length, {
    keeper: me.key,
    version: 0,
    allowed: [...allowed.filter((key) => key !== me.key), keeper],
    removed,
  });
}

/** Whether each scorekeeper was allowed by the one before, and signed its grant. */
function isChained(me: Signer, { grants }: GrantChain, known: GrantChain | null): boolean {
  return grants.every(
    (grant, epoch) =>
      (epoch === 0 || grants[epoch - 1].allowed.includes(grant.keeper)) &&
      (isSameData(grant, known?.grants[epoch]) ||
        me.isSigned(grantText(epoch, grant), grant.signature, grant.keeper)),
  );
}

/** Whether a chain is genuine, going by another of the same table that is known to be. */
export function isOfSameTable(me: Signer, chain: GrantChain, known: GrantChain): boolean {
  return chain.grants[0].keeper === known.grants[0].keeper && isChained(me, chain, known);
}

/** Whether a chain leads back, link by link, to the scorekeeper who made the code. */
export function isGenuine(me: Identity, chain: GrantChain, known: GrantChain | null): boolean {
  if (known) return isOfSameTable(me, chain, known);
  return isChained(me, chain, null) && me.isFounder(chain.grants[0].keeper, chain.salt) === true;
}

/** Whether a chain, from this epoch on, has a scorekeeper whom the other has removed. */
function dependsOnRemoved(chain: GrantChain, epoch: number, other: GrantChain): boolean {
  const { removed } = grantOf(other);
  return chain.grants.slice(epoch).some(({ keeper }) => removed.includes(keeper));
}

/** For how many epochs two chains have the same scorekeepers. */
function sharedEpochs(a: GrantChain, b: GrantChain): number {
  const keepersOf = ({ grants }: GrantChain): Key[] => grants.map(({ keeper }) => keeper);
  return commonStart(keepersOf(a), keepersOf(b));
}

/** Whether one genuine chain has a takeover that the other's scorekeeper did not know of. */
export function hasTakenOver(chain: GrantChain, other: GrantChain): boolean {
  const shared = sharedEpochs(chain, other);
  return shared < chain.grants.length && !dependsOnRemoved(chain, shared, other);
}

/**
 * Whether a phone accepts the end from the scorekeeper of another genuine chain. Taking over is no
 * escape from an end that somebody chose, but a scorekeeper who only moved on ends nobody else's game.
 */
export function mayEnd(ours: GrantChain, theirs: GrantChain, reason: EndReason): boolean {
  if (reason === 'movedOn' && hasTakenOver(ours, theirs)) return false;
  return !dependsOnRemoved(theirs, sharedEpochs(ours, theirs), ours);
}

/** Whether a phone that holds one genuine chain accepts another. */
export function yieldsTo(ours: GrantChain, theirs: GrantChain): boolean {
  const shared = sharedEpochs(ours, theirs);
  const fork = shared - 1;
  if (shared === ours.grants.length && theirs.grants[fork].version >= grantOf(ours).version)
    return true;
  // A phone that was removed still holds the grant that allowed it, and could build on that.
  if (dependsOnRemoved(theirs, fork, ours)) return false;
  if (dependsOnRemoved(ours, fork, theirs)) return true;
  if (ours.grants.length !== theirs.grants.length) return theirs.grants.length > ours.grants.length;
  return grantOf(theirs).keeper > grantOf(ours).keeper;
}
