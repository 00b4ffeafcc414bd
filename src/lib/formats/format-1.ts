import * as v from 'valibot';
import { fittedDraft } from '$lib/game/draft';
import type { Game, Player, PlayerId } from '$lib/game/record/record';
import { replay, replayUpTo } from '$lib/game/replay/replay';
import { turnLines } from '$lib/game/replay/state';
import { newPerson, type Person } from '$lib/reports/people/people';
import { rulesKey } from '$lib/rules/keys';
import { PRESETS, PRESET_IDS, type PresetId } from '$lib/rules/presets';
import type { Rules } from '$lib/rules/rules';
import { IdSchema, NameSchema } from './schema/fields';

// Replay has changed since format 1. These upgrades keep its games' turns, totals and winners.

/** Format 1 stored each preset under its English name. */
const PRESET_NAMES: Partial<Record<PresetId, string>> = {
  'joey-bernie': 'Joey & Bernie',
  farkel: 'Official Farkel',
  boxed: 'Boxed Farkle',
  zilch: 'Zilch',
  tavern: 'Tavern dice',
};

export function withoutPresetName(rules: Rules): Rules {
  const preset = PRESET_IDS.find((id) => PRESET_NAMES[id] === rules.name);
  return preset && rulesKey(PRESETS[preset]) === rulesKey(rules) ? { ...rules, name: null } : rules;
}

/** In format 1, a ruling moved nobody in the order of play. */
function keepingSeats(game: Game): Game {
  const entries = game.entries.map((entry) =>
    entry.kind === 'ruling' ? { ...entry, keepsSeat: true as const } : entry,
  );
  return { ...game, entries };
}

/** In format 1, changes counted even where a correction had put them after the end. */
function countingLateChanges(game: Game): Game {
  const { endedBy } = replay(game);
  if (endedBy === null) return game;
  const entries = game.entries.map((entry, seq) =>
    seq > endedBy && entry.kind !== 'turn' ? { ...entry, afterEnd: true as const } : entry,
  );
  return { ...game, entries };
}

/** A draft stayed in place while its player was not up. It now goes with the entry that displaced it. */
function withDraftInPlace(game: Game): Game {
  const { draft } = game;
  if (!draft) return game;
  const state = replay(game);
  if (draft.player === state.up?.id) return { ...game, draft: fittedDraft(state, draft) };
  const lastPlayed = turnLines(state).at(-1)?.seq ?? -1;
  const seq = game.entries.findLastIndex(
    (_, each) =>
      each > lastPlayed &&
      !state.cancelled.has(each) &&
      replayUpTo(game, each).up?.id === draft.player,
  );
  const entries =
    seq < 0 ? game.entries : game.entries.with(seq, { ...game.entries[seq], draftBefore: draft });
  return { ...game, entries, draft: null };
}

export function fromFormat1(game: Game): Game {
  return withDraftInPlace(countingLateChanges(keepingSeats(game)));
}

export const FirstListingSchema = v.object({
  playedAt: v.number(),
  over: v.boolean(),
  deletedAt: v.nullable(v.number()),
  damaged: v.boolean(),
  players: v.array(v.object({ id: IdSchema, name: NameSchema })),
});

/**
 * The people whom format 1 saw in these games, which come newest first: each id under its latest
 * name, and ids with one name as one person unless they sat in the same game.
 */
export function peopleInFormat1(games: readonly { players: Player[] }[]): Person[] {
  const people = new Map<PlayerId, Person>();
  const byName = new Map<string, PlayerId>();
  const met = (a: PlayerId, b: PlayerId): boolean =>
    games.some(({ players }) => players.filter(({ id }) => id === a || id === b).length === 2);
  for (const player of games.flatMap((game) => game.players)) {
    const { id, name } = player;
    const known = people.get(id);
    if (known) {
      if (![known.name, ...known.formerNames].includes(name)) known.formerNames.push(name);
      continue;
    }
    const key = name.normalize('NFC').toLowerCase();
    const namesake = byName.get(key);
    people.set(id, {
      ...newPerson(player),
      sameAs: namesake && !met(namesake, id) ? namesake : null,
    });
    if (!namesake) byName.set(key, id);
  }
  return [...people.values()];
}
