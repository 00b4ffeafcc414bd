import t from '$messages/figures';
import { percent } from './figures';
import { LOCALE } from './locale';

const MOST_DECIMALS = 4;
const formats: Intl.NumberFormat[] = [];

function inPercent(chance: number, decimals: number): string {
  formats[decimals] ??= new Intl.NumberFormat(LOCALE, {
    style: 'percent',
    minimumFractionDigits: decimals,
  });
  return formats[decimals].format(chance);
}

/** A way to word chances, with as few decimals as let these two be told apart. */
export function tellingApart(one: number, other: number): (chance: number) => string {
  const word = (chance: number, decimals: number): string => {
    const least = 0.01 / 10 ** decimals;
    if (chance > 0 && chance < least) return t.below({ percent: inPercent(least, decimals) });
    if (chance < 1 && chance > 1 - least)
      return t.above({ percent: inPercent(1 - least, decimals) });
    return inPercent(chance, decimals);
  };
  // Both the figures and their wording must differ: 0.6% and 1.2% would read "<1%" and "1%".
  const differ = (decimals: number): boolean =>
    inPercent(one, decimals) !== inPercent(other, decimals) &&
    word(one, decimals) !== word(other, decimals);
  let decimals = 0;
  while (one !== other && decimals < MOST_DECIMALS && !differ(decimals)) decimals++;
  return (chance) => word(chance, decimals);
}

/** Shares of one win as whole percentages that add up to 100, by largest remainder. */
export function percentShares(shares: readonly number[]): string[] {
  const whole = shares.map((share) => Math.floor(share * 100));
  const remainder = (index: number): number => shares[index] * 100 - whole[index];
  const short = 100 - whole.reduce((sum, each) => sum + each, 0);
  const raised = [...shares.keys()].sort((a, b) => remainder(b) - remainder(a)).slice(0, short);
  return shares.map((share, index) => {
    const rounded = whole[index] + Number(raised.includes(index));
    return rounded === 0 || rounded === 100 ? percent(share) : inPercent(rounded / 100, 0);
  });
}
