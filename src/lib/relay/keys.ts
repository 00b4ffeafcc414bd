import * as v from 'valibot';

export const hex = (bytes: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-f]{${2 * bytes}}$`)));

/** A device's public key, which is all that it is known by. */
export const KeySchema = hex(32);
export type Key = string;

/** A device's own key, and its means of checking others'. */
export interface Signer {
  readonly key: Key;
  sign(text: string): string;
  isSigned(text: string, signature: string, key: Key): boolean;
}
