import { accept, refuse, type Result } from '$lib/rules/result';
import { parseFaces, type Face } from './dice';

/** Reads dice as people type them: "222566", "2 2 2", "2,2,2" or "2-2-2". */
export function readTypedDice(text: string, most: number): Result<Face[], string> {
  const digits = text.normalize('NFKC').replace(/[\s,\p{Pd}]/gu, '');
  const [stray] = /[^1-6]/u.exec(digits) ?? [];
  if (stray) return refuse(`“${stray}” is not a face of a die. Use 1 to 6.`);
  if (digits.length > most)
    return refuse(`That is ${digits.length} dice, and a throw has at most ${most}.`);
  return accept(parseFaces(digits));
}
