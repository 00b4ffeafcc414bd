import { gap, type Sight } from '../sight';
import { examine } from './examine';
import { findDice, type Candidate } from './find';
import type { Networks } from './networks';
import { pyramidOf, shadesOf, type Picture } from './picture';
import { weigh } from './weigh';

/** The most pixels that are searched for dice. A frame must be quick, and a photo thorough. */
export const SEARCHED_PIXELS = { frame: 640 * 480, photo: 1000 * 1000 };

const MOST_STRAYS = 4;

/**
 * Small things that belong to no die, at the size of the dice that were found. A die with no clear
 * outline, as in glare, is often noticed only by a pip or a side.
 */
function strays(candidates: Candidate[], { dice }: Sight): Candidate[] {
  const edge = dice.find(({ isSure }) => isSure)?.edge ?? 0;
  return candidates
    .filter((candidate) => candidate.edge < 0.7 * edge && candidate.score > 0.3)
    .map((candidate) => ({ ...candidate, edge }))
    .filter((candidate) => dice.every((die) => gap(candidate, die) > 1))
    .slice(0, MOST_STRAYS);
}

/** Finds the dice in a reduced copy of a picture, and reads each one from the picture itself. */
export function readDice({ finder, reader }: Networks, picture: Picture, searched: number): Sight {
  const { width, height } = picture;
  const pyramid = pyramidOf(picture);
  const frame = { width, height, shades: shadesOf(pyramid[pyramid.length - 1]) };
  const candidates = findDice(finder, pyramid, searched);
  const findings = examine(reader, pyramid, candidates);
  const more = examine(reader, pyramid, strays(candidates, weigh(findings, frame)));
  return weigh([...findings, ...more], frame);
}
