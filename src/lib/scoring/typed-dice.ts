import { accept, refuse, type Result } from '$lib/util/result';
import { parseFaces, type Face } from './dice';

export type TypedDiceRefusal =
  { code: 'notFace'; character: string } | { code: 'tooManyDice'; count: number; most: number };

/** Reads dice as people type them: "222566", "2 2 2", "2,2,2" or "2-2-2". */
export function readTypedDice(text: string, most: number): Result<Face[], TypedDiceRefusal> {
  const digits = text.normalize('NFKC').replace(/[\s,\p{Pd}]/gu, '');
  const [character] = /[^1-6]/u.exec(digits) ?? [];
  if (character) return refuse({ code: 'notFace', character });
  if (digits.length > most) return refuse({ code: 'tooManyDice', count: digits.length, most });
  return accept(parseFaces(digits));
}
