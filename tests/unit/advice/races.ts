import { advise } from '$lib/advice/advise';
import { raceModel } from '$lib/advice/race/model';
import { fieldShares } from '$lib/advice/race/field';
import { leadersOf, reachesTarget } from '$lib/game/replay/ending';
import { completesStreak, penaltyAtRisk } from '$lib/rules/rules';
import { at, player, question, turnPlayer } from './table';

const seatsFrom = (count, first) => Array.from({ length: count }, (_, n) => (first + n) % count);

function owed({ ending }, count, up) {
  const others = seatsFrom(count, up).slice(1);
  if (ending === 'atOnce') return [];
  if (ending === 'finishRound') return others.filter((seat) => seat > up);
  return ending === 'everyone' ? [...others, up] : others;
}

/** A question before the final round. Seat 0 begins each round. */
export function racing(rules, players, { up = 0, aim = 'win', ...more } = {}) {
  const inRound = rules.ending === 'finishRound' ? players.length - up : 0;
  const race = { aim, order: seatsFrom(players.length, up), inRound };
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
  const shares = fieldShares(modelFor(asked).duel, inOrder, inRound);
  return asked.players.map((_, seat) => shares[order.indexOf(seat)]);
}

/**
 * Plays games with seeded dice, in which each seat follows the advice for its aim. For each turn
 * before the final round it notes the chances shown and, as `luck`, how far the dice then took each
 * player from what was expected. Luck averages exactly zero, however wrong the chances are.
 */
export function gamePlayer(rules, seed) {
  let asked;
  let last;
  const playTurn = turnPlayer(rules, seed, (options) => {
    last = advise({ ...asked, options });
    return { index: last.best, banks: last.options[last.best].action === 'bank' };
  });

  function take(players, up, since) {
    const { banked, points } = playTurn();
    const own = players[up];
    const streak = completesStreak(rules, own.streak) ? 0 : own.streak + 1;
    const fallen = { ...own, total: own.total - penaltyAtRisk(rules, own), streak };
    return players.with(up, banked ? player(own.total + points, { since }) : fallen);
  }

  return (aims) => {
    let players = aims.map(() => player(0, { isIn: rules.openingScore === null }));
    const turns = [];
    let up = 0;
    for (; ; up = (up + 1) % aims.length) {
      asked = racing(rules, players, { up, aim: aims[up] });
      const { shares } = advise(asked);
      players = take(players, up, turns.length);
      const opens = reachesTarget(rules, players[up].total);
      const after = opens
        ? advise({ ...asked, options: [at(players[up].total - asked.players[up].total, 1)], typed: true }).shares
        : roughShares(racing(rules, players, { up: (up + 1) % aims.length }));
      turns.push({ shares, after, luck: after.map((share, seat) => share - shares[seat]) });
      if (opens) break;
    }

    const order = owed(rules, aims.length, up);
    const lastTurn = (place) =>
      question(rules, players, { finalRound: true, up: order[place], waiting: order.slice(place + 1) });
    const atFinalRound = order.length > 0 ? advise(lastTurn(0)).shares : turns.at(-1).after;
    for (const place of order.keys()) {
      asked = lastTurn(place);
      players = take(players, order[place], turns.length + place);
    }
    const winners = leadersOf(rules.ties, players.map((each, id) => ({ ...each, id })));
    const won = players.map((_, seat) => (winners.some(({ id }) => id === seat) ? 1 / winners.length : 0));
    return { turns, atFinalRound, won };
  };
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
