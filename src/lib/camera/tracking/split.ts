import { without } from '$lib/scoring/dice';
import { facesOf, type SeenDie } from '../detection';
import { asideAfter, type DiceInPlay } from './dice-in-play';
import { except, groupsOf, liesApart } from './layout';

/** The dice in view, as those that were thrown and those that lie aside. */
export interface Split {
  thrown: SeenDie[];
  aside: SeenDie[];
}

/** Where there are too many dice for any throw, looks among them for a keep that was moved unseen. */
export function withKeepApart(
  split: Split,
  inPlay: DiceInPlay,
): { split: Split; isGuess: boolean } {
  if (inPlay.ways.some(({ dice }) => dice === split.thrown.length))
    return { split, isGuess: false };
  const options = inPlay.ways.flatMap((way) => {
    const missing = without(asideAfter(inPlay, way), facesOf(split.aside));
    const faces = [missing, way.keep?.faces ?? []].find(
      ({ length }) => length === split.thrown.length - way.dice,
    );
    return faces ? groupsOf(split.thrown, faces) : [];
  });
  const apart = options.find((group) => liesApart(group, except(split.thrown, group)));
  const group = apart ?? options.at(0);
  if (!group) return { split, isGuess: false };
  return {
    split: { thrown: except(split.thrown, group), aside: [...split.aside, ...group] },
    isGuess: !apart,
  };
}
