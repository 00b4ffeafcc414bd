import type { Sight } from '../sight';
import { examine } from './examine';
import { findDice } from './find';
import type { Networks } from './networks';
import { pyramidOf, shadesOf, type Picture } from './picture';
import { weigh } from './weigh';

/** The most pixels that are searched for dice. A frame must be quick, and a photo thorough. */
export const SEARCHED_PIXELS = { frame: 640 * 480, photo: 1000 * 1000 };

/** Finds the dice in a reduced copy of a picture, and reads each one from the picture itself. */
export function readDice({ finder, reader }: Networks, picture: Picture, searched: number): Sight {
  const { width, height } = picture;
  const pyramid = pyramidOf(picture);
  const findings = examine(reader, pyramid, findDice(finder, pyramid, searched));
  return weigh(findings, { width, height, shades: shadesOf(pyramid[pyramid.length - 1]) });
}
