import { distance, gap, type Hint, type Detection } from '../detection';
import type { Finding } from './examine';

type Frame = Pick<Detection, 'width' | 'height'> & { brightest: number };

const BELIEF = { possible: 0.25, likely: 0.7, sure: 0.9 };
const SURE_FACE = 0.85;

/** The finder gives most dice more than this, and most other things less. */
const USUAL_SCORE = 0.97;

/** Dice that are thrown together look alike in size, within these factors. */
const SIZE_SPREAD = { usual: 1.4, most: 1.8 };

/** The finder seldom gives this much to a second, looser fit of a die that it has found. */
const TELLING_SCORE = 0.8;

/** Such a fit sticks out from its die by less than this many edges. */
const LOOSEST_FIT = 0.45;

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

/** Whether a finding is one of the dice in a block of them, by its size and place. */
function fitsBlock(inner: Finding, block: Finding): boolean {
  const share = inner.edge / block.edge;
  return share > 0.3 && share < 0.78 && distance(inner, block) < 0.7 * block.edge;
}

/** Dice that touch in a square or a row look like one die of twice their size. */
function isBlock(outer: Finding, findings: Finding[]): boolean {
  const inside = findings.filter((each) => isClear(each) && fitsBlock(each, outer));
  return inside.some((first) => inside.some((second) => !clash(first, second)));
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
  const single = findings.filter((each) => !isBlock(each, findings));
  const whole = single.filter(
    (each) => !single.some((other) => isTrayOf(each, other) || isSideOf(each, other)),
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

/** Seen from above, dice are an edge apart or more. Any closer, and one is made of two halves. */
function overlap(first: Finding, second: Finding): boolean {
  return first !== second && gap(first, second) < 0.75 * Math.cos(first.tilt);
}

/** Whether a finding is only this die over again, a pip or side of it, or the tray that it is in. */
function isExplainedBy(finding: Finding, die: Finding): boolean {
  if (isTrayOf(finding, die)) return true;
  if (!clash(finding, die)) return false;
  // The reader sees a die in any crop that holds one, so here only the finder's word counts.
  if (finding.score < TELLING_SCORE) return true;
  if (fitsBlock(finding, die)) return !isClear(finding) || finding.score < USUAL_SCORE;
  const overhang = distance(finding, die) + (finding.edge - die.edge) / 2;
  return overhang < LOOSEST_FIT * die.edge;
}

/** Decides which findings are dice, and which of those can be trusted. */
export function weigh(findings: Finding[], frame: Frame): Detection {
  const best = bestOf(
    findings.filter((each) => beliefIn(each) > BELIEF.possible || each.score > USUAL_SCORE),
  );
  const edges = best.filter(isClear).map(({ edge }) => edge);
  const isOddSize = ({ edge }: Finding, spread: number): boolean =>
    edges.length > 0 && Math.abs(Math.log(edge / median(edges))) > Math.log(spread);

  const possible = best.filter((each) => isClear(each) || !isOddSize(each, SIZE_SPREAD.most));
  const dice = possible.filter(isLikely);
  // What looks like dice and was left out may hide some, so it is a reason to ask.
  const discarded = findings
    .filter((each) => isLikely(each) || each.score > USUAL_SCORE)
    .filter((each) => !possible.includes(each) && !dice.some((die) => isExplainedBy(each, die)));
  // Doubt about a block of kept dice stays with them, so that the rest can still be entered.
  const isContested = (die: Finding): boolean =>
    discarded.some((each) => clash(each, die)) || dice.some((other) => overlap(die, other));
  const lieElsewhere = discarded.filter((each) => !dice.some((die) => clash(each, die)));
  const isSure = (die: Finding): boolean =>
    isClear(die) &&
    !die.isMulticolored &&
    !isContested(die) &&
    !isOddSize(die, SIZE_SPREAD.usual) &&
    !isCutOff(die, frame);
  return {
    width: frame.width,
    height: frame.height,
    dice: dice
      .map((die) => ({ x: die.x, y: die.y, edge: die.edge, face: die.face, isSure: isSure(die) }))
      .sort((first, second) => first.x - second.x),
    mayHaveMore: possible.length > dice.length || lieElsewhere.length > 0,
    hint: hintFor(dice, frame),
    candidates: [...possible, ...discarded].map(({ x, y, edge, score }) => ({ x, y, edge, score })),
  };
}
