import t from '$messages/figures';
import { percentages, wholeNumbers } from './locale';

export function figure(value: number): string {
  // Adding zero turns a negative zero into a plain one.
  return wholeNumbers.format(Math.round(value) + 0);
}

export function signed(value: number): string {
  return (Math.round(value) < 0 ? t.minus : t.plus)({ size: Math.abs(value) });
}

function wholePercent(whole: number): string {
  return percentages().format(whole / 100);
}

/** A chance that is still open never reads as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return t.below({ percent: wholePercent(1) });
  if (chance < 1 && chance > 0.99) return t.above({ percent: wholePercent(99) });
  return percentages().format(chance);
}

/** Reads "1500", "1,500", "1.500", "1’500" or "1 500", in any language. Anything else is NaN. */
export function readFigure(text: string): number {
  const plain = text.normalize('NFKC').trim();
  return /^(\d+|\d{1,3}([\s,.'’]\d{3})+)$/.test(plain) ? Number(plain.replace(/\D/g, '')) : NaN;
}

/** The same after any sign, whichever dash was typed for a minus. */
export function readSignedFigure(text: string): number {
  const [, minus, digits] = /^\s*(?:([-−–—])|\+)?(.*)$/s.exec(text.normalize('NFKC')) ?? [];
  return minus ? 0 - readFigure(digits) : readFigure(digits);
}

/** For a ± button, since a phone's number pad has no minus sign. */
export function withOtherSign(text: string): string {
  const digits = text.replace(/^\s*[-−–—]/, '');
  return digits === text ? `-${digits}` : digits;
}
