const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

/** Grouped by hand: the first use of Intl costs a slow phone more than a whole tap may. */
export function figure(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function signed(value: number): string {
  return `${Math.round(value) < 0 ? '−' : '+'}${figure(Math.abs(value))}`;
}

export function numberWord(count: number): string {
  return NUMBER_WORDS[count] ?? figure(count);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export function diceCount(count: number): string {
  return counted(count, 'die', 'dice');
}

export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A chance that is still open never reads as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  if (chance < 1 && chance > 0.99) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

/** Shares of one win as whole percentages that add up to 100, by largest remainder. */
export function percentShares(shares: readonly number[]): string[] {
  const whole = shares.map((share) => Math.floor(share * 100));
  const remainder = (index: number): number => shares[index] * 100 - whole[index];
  const short = 100 - whole.reduce((sum, each) => sum + each, 0);
  const raised = [...shares.keys()].sort((a, b) => remainder(b) - remainder(a)).slice(0, short);
  return shares.map((share, index) => {
    const rounded = whole[index] + Number(raised.includes(index));
    return rounded === 0 || rounded === 100 ? percent(share) : `${rounded}%`;
  });
}

/** Reads "1500", "1,500", "1.500" or "1 500". Anything else is NaN. */
export function readFigure(text: string): number {
  const plain = text.normalize('NFKC').trim();
  return /^(\d+|\d{1,3}([\s,.']\d{3})+)$/.test(plain) ? Number(plain.replace(/\D/g, '')) : NaN;
}
