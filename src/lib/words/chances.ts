import t from '$messages/figures';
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
