import { accept, refuse, type Result } from '$lib/util/result';

/** Without 0, O, 1, I and L, which are taken for each other, or U, which is taken for V. */
export const ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ';
export const CODE_LENGTH = 10;

export type CodeProblem =
  { code: 'character'; character: string } | { code: 'length'; length: number; needs: number };

/** A code as someone typed it, in any case or spacing, or a whole link as they pasted it. */
export function readCode(typed: string): Result<string, CodeProblem> {
  const characters = [
    ...typed
      .slice(typed.lastIndexOf('#') + 1)
      .replaceAll('%20', '')
      .normalize('NFKC')
      .replace(/[\p{P}\p{Z}\p{C}]/gu, '')
      .toUpperCase(),
  ];
  const character = characters.find((each) => !ALPHABET.includes(each));
  if (character) return refuse({ code: 'character', character });
  if (characters.length !== CODE_LENGTH)
    return refuse({ code: 'length', length: characters.length, needs: CODE_LENGTH });
  return accept(characters.join(''));
}
