import type { Hasher } from './hasher';
import type { Key } from './keys';

/** Whether a code was made from this key and salt. The check is slow, so ask again later. */
export type FounderCheck = (key: Key, salt: string) => boolean | 'checking';

/** Checks keys against a code, one at a time and each only once. `onchecked` is the cue to ask again. */
export function founderCheck(hasher: Hasher, code: string, onchecked: () => void): FounderCheck {
  const answers = new Map<string, boolean>();
  let isBusy = false;

  return (key, salt) => {
    const answer = answers.get(key + salt);
    if (answer !== undefined) return answer;
    if (!isBusy) {
      isBusy = true;
      void hasher.codeOf(key, salt).then((found) => {
        isBusy = false;
        if (found === null) return;
        answers.set(key + salt, found === code);
        onchecked();
      });
    }
    return 'checking';
  };
}
