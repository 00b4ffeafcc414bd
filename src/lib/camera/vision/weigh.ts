import { distance, type Hint, type Sight } from '../sight';
import type { Finding } from './examine';

type Frame = Pick<Sight, 'width' | 'height'> & { brightest: number };

const BELIEF = { possible: 0.25, likely: 0.7, sure: 0.9 };
const SURE_FACE = 0.85;

/** The finder gives most dice more than this, and most other things less. */
const USUAL_SCORE = 0.97;

/** Dice that are thrown together look alike in size, within this factor. */
const SIZE_SPREAD = 1.8;

const DARKEST_SHADE = 40;
const SMALLEST_EDGE = 13;
const STEEPEST_TILT = (55 * Math.PI) / 180;

function median(values: number[]): number {
  return values.toSorted((first, second) => first - second)[values.length >> 1];
}

const odds = (chance: number): number => chance / (1.001 - chance);

/** The chance that it is a die. The networks make different mistakes, so each has a say. */
function beliefIn({ presence, score }: Finding): number {
  const together = odds(presence) * Math.sqrt(odds(score) / odds(USUAL_SCORE));
  return together / (1 + together);
}

const isLikely = (finding: Finding): boolean => beliefIn(finding) > BELIEF.likely;

/** A likely die with a doubtful face ranks above something doubtful with a clear one. */
function quality(finding: Finding): number {
  return Number(isLikely(finding)) + beliefIn(finding) * finding.certainty;
}

const isClear = (die: Finding): boolean => beliefIn(die) > BELIEF.sure && die.certainty > SURE_FACE;

/** A tray can look like one huge die, with the dice in it for pips. But no pip has pips of its own. */
function isTrayOf(outer: Finding, inner: Finding): boolean {
  const isInside = inner.edge < outer.edge / 4 && distance(outer, inner) < 0.8 * outer.edge;
  return isInside && isClear(inner) && inner.face > 1 && inner.score > outer.score;
}

/** A side that faces the camera may be easier to read than the top, but it is smaller than its die. */
function isSideOf(side: Finding, die: Finding): boolean {
  const isInside = side.edge < 0.8 * die.edge && distance(side, die) < 0.6 * die.edge;
  const isLargeEnough = side.edge > 0.5 * die.edge;
  return isInside && isLargeEnough && beliefIn(die) > BELIEF.sure && die.score > side.score;
}

/** Whether two findings cannot both be dice: they coincide, or one is a pip or side of the other. */
function clash(first: Finding, second: Finding): boolean {
  const [smaller, larger] = [first.edge, second.edge].sort((a, b) => a - b);
  const mayBePart = smaller < 0.6 * larger;
  return distance(first, second) < (mayBePart ? 0.8 : 0.55) * larger;
}

function bestOf(findings: Finding[]): Finding[] {
  const whole = findings.filter(
    (each) => !findings.some((other) => isTrayOf(each, other) || isSideOf(each, other)),
  );
  const kept: Finding[] = [];
  for (const finding of whole.toSorted((first, second) => quality(second) - quality(first))) {
    if (!kept.some((other) => clash(finding, other))) kept.push(finding);
  }
  return kept;
}

function hintFor(dice: Finding[], { brightest }: Frame): Hint | null {
  if (brightest < DARKEST_SHADE) return 'dark';
  if (dice.length === 0) return null;
  if (median(dice.map(({ edge }) => edge)) < SMALLEST_EDGE) return 'far';
  if (median(dice.map(({ tilt }) => tilt)) > STEEPEST_TILT) return 'slanted';
  return null;
}

function isCutOff({ x, y, edge }: Finding, { width, height }: Frame): boolean {
  return Math.min(x, y, width - x, height - y) < 0.45 * edge;
}

/** Decides which findings are dice, and which of those can be trusted. */
export function weigh(findings: Finding[], frame: Frame): Sight {
  const best = bestOf(
    findings.filter((each) => beliefIn(each) > BELIEF.possible || each.score > USUAL_SCORE),
  );
  const edges = best.filter(isClear).map(({ edge }) => edge);
  const isOddSize = ({ edge }: Finding): boolean =>
    edges.length > 0 && Math.abs(Math.log(edge / median(edges))) > Math.log(SIZE_SPREAD);

  const possible = best.filter((each) => isClear(each) || !isOddSize(each));
  const dice = possible.filter(isLikely);
  const isSure = (die: Finding): boolean =>
    isClear(die) && !isOddSize(die) && !isCutOff(die, frame);
  return {
    width: frame.width,
    height: frame.height,
    dice: dice
      .map((die) => ({ x: die.x, y: die.y, edge: die.edge, face: die.face, isSure: isSure(die) }))
      .sort((first, second) => first.x - second.x),
    mayHaveMore: possible.length > dice.length,
    hint: hintFor(dice, frame),
    candidates: possible.map(({ x, y, edge, score }) => ({ x, y, edge, score })),
  };
}
