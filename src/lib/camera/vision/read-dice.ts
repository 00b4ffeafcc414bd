import {
  gap,
  WHOLE_PICTURE,
  type Area,
  type Candidate,
  type Point,
  type Detection,
} from '../detection';
import { examine, expertAgrees, hasMoved } from './examine';
import { distinct, findDice, isWithin, likeliest } from './find';
import type { Networks } from './networks';
import { brightestShade, pyramidOf, type Picture } from './picture';
import { weigh } from './weigh';

/** The most pixels that are searched for dice. A frame must be quick, and a photo thorough. */
const SEARCHED_PIXELS = { frame: 640 * 480, photo: 1000 * 1000 };

const MOST_STRAYS = 4;

/** What is known about a frame of a video before it is read. */
export interface FrameSearch {
  /** Where it differs from the last frame that was read, if anywhere. */
  area: Area | null;
  /** That frame's candidates. */
  known: Candidate[];
  /** From where things are to where they were in the earlier frame, as shares of the picture. */
  shift: Point;
}

/**
 * Candidates of the wrong size that belong to no sure die, at the size of the sure ones. A die with
 * no clear outline, as in glare, is often noticed only by a pip or a side, or with what is around it.
 */
function strays(candidates: Candidate[], { dice }: Detection): Candidate[] {
  const sure = dice.filter(({ isSure }) => isSure);
  const edge = Math.max(...sure.map((die) => die.edge));
  if (sure.length === 0) return [];
  const resized = candidates
    .filter(({ score }) => score > 0.3)
    .filter((candidate) => candidate.edge < 0.7 * edge || candidate.edge > 2 * edge)
    .map((candidate) => ({ ...candidate, edge }))
    .filter((candidate) => sure.every((die) => gap(candidate, die) > 0.8));
  return distinct(resized, 0.25).slice(0, MOST_STRAYS);
}

function detectionOf(networks: Networks, pyramid: Picture[], candidates: Candidate[]): Detection {
  const { width, height } = pyramid[0];
  const frame = { width, height, brightest: brightestShade(pyramid[pyramid.length - 1]) };
  const findings = examine(networks, pyramid, candidates);
  const more = examine(networks, pyramid, strays(candidates, weigh(findings, frame)));
  const detection = weigh([...findings, ...more], frame);
  if (detection.dice.length !== 1) return detection;
  // With no other die to compare it with, it may be anything that has spots.
  const [die] = detection.dice;
  const isSure = die.isSure && expertAgrees(networks.expert, pyramid, die);
  return { ...detection, dice: [{ ...die, isSure }] };
}

/** Finds the dice in a reduced copy of a photo, and reads each one from the photo itself. */
export function readPhoto(networks: Networks, photo: Picture): Detection {
  const pyramid = pyramidOf(photo);
  const found = findDice(networks.finder, pyramid, SEARCHED_PIXELS.photo, WHOLE_PICTURE);
  return detectionOf(networks, pyramid, likeliest(found));
}

/**
 * Searches only where a frame has changed, but reads every die afresh, and checks that each lay
 * just so in the earlier frame.
 */
export function readFrame(
  networks: Networks,
  frame: Picture,
  earlier: Picture,
  { area, known, shift }: FrameSearch,
): Detection {
  const pyramid = pyramidOf(frame);
  const found = area ? findDice(networks.finder, pyramid, SEARCHED_PIXELS.frame, area) : [];
  const elsewhere = known.filter((candidate) => !area || !isWithin(candidate, area, frame));
  const detection = detectionOf(networks, pyramid, likeliest([...found, ...elsewhere]));

  const pyramids = { now: pyramid, earlier: pyramidOf(earlier) };
  const hasMovingDie = detection.dice.some((die) => {
    const place = { x: die.x + shift.x * frame.width, y: die.y + shift.y * frame.height };
    return hasMoved(networks.reader, pyramids, die, place);
  });
  return { ...detection, hasMovingDie };
}
