import { advise } from '$lib/advice/advise';
import { sharesBetweenTurns } from '$lib/advice/race/multiplayer';
import { raceModel } from '$lib/advice/race/model';
import { everyThrow } from '$lib/advice/turn/throws';
import { leadersOf, reachesTarget } from '$lib/game/replay/ending';
import { completesStreak, penaltyAtRisk } from '$lib/rules/rules';
import { legalKeeps } from '$lib/scoring/keeps';
import { afterKeep, at, finalRound, player, question, turnPlayer } from './table';

const rotated = (count, first) => Array.from({ length: count }, (_, n) => (first + n) % count);

function owed({ ending }, count, up) {
  const others = rotated(count, up).slice(1);
  if (ending === 'atOnce') return [];
  if (ending === 'finishRound') return others.filter((seat) => seat > up);
  return ending === 'everyone' ? [...others, up] : others;
}

/** A question before the final round. Seat 0 begins each round. */
export function racing(rules, players, { up = 0, aim = 'win', ...more } = {}) {
  const inRound = rules.ending === 'finishRound' ? players.length - up : 0;
  const race = { aim, order: rotated(players.length, up), inRound };
  return question(rules, players, { up, waiting: owed(rules, players.length, up), race, ...more });
}

export function modelFor(asked) {
  const steps = raceModel(asked);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** The estimate between turns, by seat, before any turn is solved from it. */
function roughShares(asked) {
  const { order, inRound } = asked.race;
  const inOrder = order.map((seat) => asked.players[seat]);
  const shares = sharesBetweenTurns(modelFor(asked).duel, inOrder, inRound);
  return asked.players.map((_, seat) => shares[order.indexOf(seat)]);
}

const after = (rules, own, { banked, points }, since) => {
  if (banked) return player(own.total + points, { since });
  const streak = completesStreak(rules, own.streak) ? 0 : own.streak + 1;
  return { ...own, total: own.total - penaltyAtRisk(rules, own), streak };
};
const toWin = (asked) => ({ ...asked, race: { ...asked.race, aim: 'win' } });
const sharesAt = (asked, position) => advise({ ...toWin(asked), options: [position] }).shares;
const bestShares = (asked, options) =>
  sharesAt(asked, options[advise({ ...toWin(asked), options }).best]);

function sharesAfterTurn(asked, turn) {
  const { rules, players, up } = asked;
  if (turn.banked) return advise({ ...asked, options: [at(turn.points, 1)], typed: true }).shares;
  const next = players.with(up, after(rules, players[up], turn));
  return roughShares(racing(rules, next, { up: (up + 1) % players.length }));
}

/** Over every throw, since the advice gives everyone's shares only for what it advises. */
function sharesOnRolling(asked, position) {
  const { rules, players } = asked;
  if (advise({ ...toWin(asked), options: [position] }).options[0].action === 'roll') {
    return sharesAt(asked, position);
  }
  const sums = players.map(() => 0);
  for (const { faces, ways } of everyThrow(position.dice)) {
    const options = legalKeeps(rules, faces).map((keep) =>
      afterKeep(rules, position, keep.points, keep.faces.length),
    );
    if (options.length === 0 && position.free) options.push({ ...position, free: false });
    const shares = options.length > 0 ? bestShares(asked, options) : sharesAfterTurn(asked, {});
    shares.forEach((share, seat) => (sums[seat] += (share * ways) / 6 ** position.dice));
  }
  return sums;
}

/**
 * Plays games with seeded dice, in which each seat follows the advice for its aim. For each turn
 * before the final round it notes the chances shown and, as `luck`, how far the dice then took each
 * player from what was expected. Luck averages exactly zero, however wrong the chances are.
 */
export function gamePlayer(rules, seed) {
  let asked;
  /** What the turn's choices have done to the chances, where they were made for points. */
  let chosen;
  const playTurn = turnPlayer(rules, seed, (options) => {
    const advice = advise({ ...asked, options });
    const position = options[advice.best];
    const banks = advice.options[advice.best].action === 'bank';
    if (asked.race?.aim === 'points') {
      const best = bestShares(asked, options);
      const taken = banks
        ? sharesAfterTurn(asked, { banked: true, points: position.points })
        : sharesOnRolling(asked, position);
      chosen = chosen.map((sum, seat) => sum + taken[seat] - best[seat]);
    }
    return { index: advice.best, banks };
  });

  return (aims, { toTheEnd = true } = {}) => {
    let players = aims.map(() => player(0, { isIn: rules.openingScore === null }));
    const turns = [];
    let up = -1;
    do {
      up = (up + 1) % aims.length;
      asked = racing(rules, players, { up, aim: aims[up] });
      chosen = aims.map(() => 0);
      const { shares } = advise(asked);
      const turn = playTurn();
      const ended = sharesAfterTurn(asked, turn);
      const luck = ended.map((share, seat) => share - shares[seat] - chosen[seat]);
      players = players.with(up, after(rules, players[up], turn, turns.length));
      turns.push({ shares, ended, luck });
    } while (!reachesTarget(rules, players[up].total));

    const order = owed(rules, aims.length, up);
    let atFinalRound = turns.at(-1).ended;
    if (!toTheEnd) return { turns, atFinalRound };
    for (const [place, seat] of order.entries()) {
      asked = finalRound(rules, players, order.slice(place));
      if (place === 0) atFinalRound = advise(asked).shares;
      players = players.with(seat, after(rules, players[seat], playTurn(), turns.length + place));
    }
    const winners = leadersOf(
      rules.ties,
      players.map((each, id) => ({ ...each, id })),
    );
    const won = players.map(
      (_, seat) => winners.filter(({ id }) => id === seat).length / winners.length,
    );
    return { turns, atFinalRound, won };
  };
}

/** A seat's share of one game's win with the luck taken off: the same on average, with far less noise. */
export function steadiedWin({ turns, atFinalRound }, seat) {
  return turns.reduce((share, { luck }) => share - luck[seat], atFinalRound[seat]);
}

/** The most that a player's chance moved when the final round began. */
export function jumpOf({ turns, atFinalRound }) {
  return Math.max(...atFinalRound.map((share, seat) => Math.abs(share - turns.at(-1).ended[seat])));
}

/** Games with the seats rotated: by rotation, how much more a player for the win wins than one for points. */
export function headToHead(rules, aims, games, seed) {
  const play = gamePlayer(rules, seed);
  const rotations = Array.from({ length: games / aims.length }, () =>
    aims.map((_, first) => {
      const seated = rotated(aims.length, first).map((seat) => aims[seat]);
      // Both aims play the final round alike, so its chances stand for it.
      const game = play(seated, { toTheEnd: false });
      const mean = (aim) => {
        const seats = [...seated.keys()].filter((seat) => seated[seat] === aim);
        return seats.reduce((sum, seat) => sum + steadiedWin(game, seat), 0) / seats.length;
      };
      return mean('win') - mean('points');
    }),
  );
  // Going first is worth more than the advice is, so each figure is over one game in every seat.
  return rotations.map((margins) => margins.reduce((sum, each) => sum + each) / margins.length);
}

/**
 * For each tenth of the range of chances shown: how far the games won are from them, and one
 * standard error. `counted` is by the winners alone. `steadied` takes off the luck, and ends at the
 * final round's exact chances, which leaves its mean the same and its noise far smaller.
 */
export function calibration(games) {
  const tenths = Array.from({ length: 10 }, () =>
    games.map(() => ({ count: 0, counted: 0, steadied: 0 })),
  );
  for (const [game, { turns, atFinalRound, won }] of games.entries()) {
    for (const seat of won.keys()) {
      let steady = atFinalRound[seat];
      for (const { shares, luck } of turns.toReversed()) {
        steady -= luck[seat];
        const sums = tenths[Math.min(9, Math.floor(shares[seat] * 10))][game];
        sums.count += 1;
        sums.counted += won[seat] - shares[seat];
        sums.steadied += steady - shares[seat];
      }
    }
  }
  const sum = (figures) => figures.reduce((total, each) => total + each, 0);
  return tenths.map((byGame) => {
    const count = sum(byGame.map((each) => each.count));
    // Turns of one game hang together, so the error is over whole games.
    const measure = (name) => {
      const off = sum(byGame.map((each) => each[name])) / count;
      const squares = sum(byGame.map((each) => (each[name] - off * each.count) ** 2));
      return { off, error: Math.sqrt(squares) / count };
    };
    return { count, counted: measure('counted'), steadied: measure('steadied') };
  });
}
