// Plain memoised recursions, straight from the rules. They share no code with the solvers.
import { bankThreshold, penaltyAtRisk, TURN_LIMIT } from '$lib/rules/rules';
import { FACES } from '$lib/scoring/dice';
import { legalKeeps } from '$lib/scoring/keeps';
import { afterKeep, at } from './table';

function memoised(keyOf, compute) {
  const known = new Map();
  return (...args) => {
    const key = keyOf(...args);
    if (!known.has(key)) known.set(key, compute(...args));
    return known.get(key);
  };
}

/** By the number of dice: each set of keeps that a throw can offer, with its chance. */
export function plainThrows(rules) {
  const keepsOf = memoised(String, (faces) =>
    legalKeeps(rules, faces).map((keep) => [keep.points, keep.faces.length]),
  );
  const byDice = [[]];
  let throws = [[]];
  for (let dice = 1; dice <= rules.dice; dice++) {
    throws = throws.flatMap((faces) => FACES.map((face) => [...faces, face].sort()));
    const groups = new Map();
    for (const keeps of throws.map((faces) => keepsOf(faces))) {
      const chance = (groups.get(String(keeps))?.chance ?? 0) + 1 / throws.length;
      groups.set(String(keeps), { keeps, chance });
    }
    byDice.push([...groups.values()]);
  }
  return byDice;
}

/** Best play of a turn whose endings give lists of figures, of which the player wants `mine`. */
function plainTurn(rules, throws, { threshold, limit, onBank, onFarkle, mine }) {
  const keyOf = ({ points, dice, free, mustRoll }) =>
    points + (dice === rules.dice && (free || mustRoll) ? 0 : dice);
  const roll = memoised(keyOf, (position) => {
    const sum = onFarkle.map(() => 0);
    for (const { keeps, chance } of throws[position.dice]) {
      const blank = () => (position.free ? best({ ...position, free: false }) : onFarkle);
      const results = keeps.map(([points, kept]) => best(afterKeep(rules, position, points, kept)));
      const result = keeps.length ? results.reduce((a, b) => (b[mine] > a[mine] ? b : a)) : blank();
      result.forEach((figure, index) => (sum[index] += chance * figure));
    }
    return sum;
  });
  const best = memoised(keyOf, (position) => {
    if (position.points >= limit) return onBank(limit);
    if (position.points < threshold || position.mustRoll) return roll(position);
    const bank = onBank(position.points);
    return bank[mine] > 0 && bank[mine] >= roll(position)[mine] - 1e-12 ? bank : roll(position);
  });
  // From the top down, or the recursion would outgrow the stack.
  for (let points = limit - 50; points > 0; points -= 5000) best(at(points, rules.dice));
  return roll(at(0, rules.dice));
}

export function plainPoints(rules, player, throws = plainThrows(rules)) {
  return plainTurn(rules, throws, {
    threshold: bankThreshold(rules, player.isIn),
    limit: TURN_LIMIT,
    onBank: (points) => [points],
    onFarkle: [-penaltyAtRisk(rules, player)],
    mine: 0,
  })[0];
}

/** Each player's share of the win before those in `order` play, with turns ending at `limit`. */
export function plainShares(rules, players, order, limit, throws = plainThrows(rules)) {
  function leadersOf(finished) {
    const top = Math.max(...finished.map(({ total }) => total));
    const level = finished.filter(({ total }) => total === top);
    return rules.ties === 'firstThere'
      ? level.sort((a, b) => a.since - b.since).slice(0, 1)
      : level;
  }
  const keyOf = (leaders, turn) => `${turn} ${leaders.map((each) => [each.seat, each.total])}`;
  const shares = memoised(keyOf, (leaders, turn) => {
    if (turn === order.length) {
      return players.map((_, seat) => +leaders.some((each) => each.seat === seat) / leaders.length);
    }
    const seat = order[turn];
    const { total, since, isIn } = players[seat];
    const onChange = memoised(Number, (change) => {
      const finished = { seat, total: total + change, since: change ? 1000 + turn : since };
      return shares(leadersOf([...leaders, finished]), turn + 1);
    });
    return plainTurn(rules, throws, {
      threshold: bankThreshold(rules, isIn),
      limit,
      onBank: onChange,
      onFarkle: onChange(-penaltyAtRisk(rules, players[seat])),
      mine: seat,
    });
  });
  const seated = players.map((player, seat) => ({ ...player, seat }));
  return shares(leadersOf(seated.filter(({ seat }) => !order.includes(seat))), 0);
}
