import type { Identity } from '../protocol/grants';
import type { Hasher } from '../wire/hasher';

/** Checks keys against a code, one at a time and each only once. `onchecked` is the cue to ask again. */
export function founderCheck(
  hasher: Hasher,
  code: string,
  onchecked: () => void,
): Identity['isFounder'] {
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
