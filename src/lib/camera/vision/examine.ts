import { FACES, type Face } from '$lib/scoring/dice';
import { crop, cropEdges } from '../model/model.json';
import type { Candidate, Point, SeenDie, Spot } from '../detection';
import { isMulticolored } from './colors';
import { distinct } from './find';
import type { Network, Networks } from './networks';
import { sample, type Cut, type Picture } from './picture';

/** What the reader makes of a candidate, over several looks. */
export interface Finding extends Candidate {
  /** The chance that it is a die at all. */
  presence: number;
  face: Face;
  /** The chance of that face, if it is a die. */
  certainty: number;
  /** How far from straight above it is seen, in radians. */
  tilt: number;
  /** Whether it has more colors than a die has. */
  isMulticolored?: boolean;
}

interface Answer {
  /** Of no die, then of faces 1 to 6. */
  chances: number[];
  right: number;
  down: number;
  size: number;
  tilt: number;
}

// A doubtful reading seldom holds when the crop changes a little, and a sound one does.
const LOOKS = [
  { zoom: 1, angle: 0, isMirrored: true },
  { zoom: 0.9, angle: 0.25, isMirrored: false },
  { zoom: 1.1, angle: -0.25, isMirrored: true },
  { zoom: 1, angle: -0.1, isMirrored: false },
];
const PLAIN_LOOK = { zoom: 1, angle: 0, isMirrored: false };

/** A slant or a stretched picture makes dice flat or narrow, and runs their pips together. */
const STRETCHES = [1.2, 1 / 1.2];

/**
 * A candidate that the finder scores this high always gets more looks. Only such a one is stretched
 * or shown to the expert, since either can make a die of something else.
 */
const HIGH_SCORE = 0.9;

/** Any other candidate is dropped unless the finder's and the reader's chances multiply to this. */
const WORTH_MORE_LOOKS = 0.1;

/** A crop that misses its die by this share of an edge, in place or in size, is cut again. */
const FAR_OFF = 0.12;

/** One look is enough if finder and reader are this sure, and two if each look is this sure. */
const BEYOND_DOUBT = { once: 0.99, twice: 0.98 };

/** If the reader's looks together are less sure than this, the expert has an equal say. */
const NEEDS_NO_EXPERT = 0.9;

/** A die that is this many edges from where it was has moved, and the camera did not just shake. */
const MOVED = 0.3;

/** Two levelled crops that nowhere differ by this much differ only by noise. A pip is about 2. */
const NOISE = 0.5;

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

function cutOf({ x, y, edge }: Spot, { zoom, ...turn }: typeof PLAIN_LOOK, stretch = 1): Cut {
  return { x, y, side: edge * cropEdges * zoom, stretch, ...turn };
}

/** At one brightness and contrast, as in training. */
function levelled(values: Float32Array): Float32Array {
  let sum = 0;
  let squares = 0;
  for (let at = 0; at < values.length; at++) {
    sum += values[at];
    squares += values[at] * values[at];
  }
  const middle = sum / values.length;
  const spread = Math.sqrt(Math.max(squares / values.length - middle * middle, 0)) + 4;
  for (let at = 0; at < values.length; at++) values[at] = (values[at] - middle) / spread;
  return values;
}

const cropOf = (pyramid: Picture[], cut: Cut): Float32Array => levelled(sample(pyramid, cut, crop));

function ask(reader: Network, pyramid: Picture[], cut: Cut): Answer {
  const { values } = reader(cropOf(pyramid, cut), [1, crop, crop, 3]);
  const scores = [...values.subarray(0, 1 + FACES.length)];
  const odds = scores.map((score) => Math.exp(score - Math.max(...scores)));
  const total = odds.reduce((sum, each) => sum + each);
  const [right, down, size, tilt] = values.subarray(scores.length);
  return { chances: odds.map((each) => each / total), right, down, size, tilt };
}

function centred(candidate: Candidate, { right, down, size }: Answer): Candidate {
  const { x, y, edge, score } = candidate;
  return { x: x + right * edge, y: y + down * edge, edge: edge * Math.exp(size), score };
}

function findingOf(candidate: Candidate, answers: Answer[]): Finding {
  const chanceOf = (index: number): number => mean(answers.map(({ chances }) => chances[index]));
  const face = FACES.reduce((best, each) => (chanceOf(each) > chanceOf(best) ? each : best));
  const presence = 1 - chanceOf(0);
  const tilt = mean(answers.map((answer) => answer.tilt));
  return { ...candidate, presence, face, certainty: chanceOf(face) / presence, tilt };
}

function isWorthMoreLooks({ presence, score }: Finding): boolean {
  return score > HIGH_SCORE || presence * score > WORTH_MORE_LOOKS;
}

const clarity = ({ presence, certainty }: Finding): number => presence * certainty;

function lookCloser({ reader, expert }: Networks, pyramid: Picture[], glance: Finding): Finding {
  if (Math.min(clarity(glance), glance.score) > BEYOND_DOUBT.once) return glance;
  const answerTo = (look: typeof PLAIN_LOOK, stretch: number): Answer =>
    ask(reader, pyramid, cutOf(glance, look, stretch));
  const [first, ...others] = LOOKS;
  const lookAt = (stretch: number): { stretch: number; answer: Answer; finding: Finding } => {
    const answer = answerTo(first, stretch);
    return { stretch, answer, finding: findingOf(glance, [answer]) };
  };
  const plain = lookAt(1);
  const agrees = plain.finding.face === glance.face;
  if (agrees && Math.min(clarity(glance), clarity(plain.finding)) > BEYOND_DOUBT.twice)
    return plain.finding;

  const tries = glance.score > HIGH_SCORE ? STRETCHES.map(lookAt) : [];
  const { stretch, answer } = tries.reduce(
    (best, each) => (clarity(each.finding) > clarity(best.finding) ? each : best),
    plain,
  );
  const answers = [answer, ...others.map((look) => answerTo(look, stretch))];
  const finding = findingOf(glance, answers);
  if (glance.score <= HIGH_SCORE || clarity(finding) > NEEDS_NO_EXPERT) return finding;
  const opinions = LOOKS.map((look) => ask(expert, pyramid, cutOf(glance, look)));
  return findingOf(glance, [...answers, ...opinions]);
}

/** Centres a candidate. The reader corrects only part of a large error, so it may take two looks. */
function glanceAt(reader: Network, pyramid: Picture[], candidate: Candidate): Finding {
  const first = ask(reader, pyramid, cutOf(candidate, PLAIN_LOOK));
  const glance = findingOf(centred(candidate, first), [first]);
  const isFarOff = Math.hypot(first.right, first.down, first.size) > FAR_OFF;
  if (!isFarOff || !isWorthMoreLooks(glance)) return glance;
  const second = ask(reader, pyramid, cutOf(glance, PLAIN_LOOK));
  return findingOf(centred(glance, second), [second]);
}

/** Centres each candidate, and looks again at those that may well be dice. */
export function examine(
  networks: Networks,
  pyramid: Picture[],
  candidates: Candidate[],
): Finding[] {
  const glances = candidates.map((candidate) => glanceAt(networks.reader, pyramid, candidate));
  const likely = glances.filter(isWorthMoreLooks);
  return distinct(likely, 0.3).map((glance) => ({
    ...lookCloser(networks, pyramid, glance),
    isMulticolored: isMulticolored(pyramid, glance),
  }));
}

/** Whether the expert too is sure that this is a die with this face. */
export function expertAgrees(expert: Network, pyramid: Picture[], die: SeenDie): boolean {
  return ask(expert, pyramid, cutOf(die, PLAIN_LOOK)).chances[die.face] > NEEDS_NO_EXPERT;
}

/** Whether a die was elsewhere than at `place` in the earlier picture, or had another face up. */
export function hasMoved(
  reader: Network,
  { now, earlier }: Record<'now' | 'earlier', Picture[]>,
  die: SeenDie,
  place: Point,
): boolean {
  const cut = cutOf({ ...die, ...place }, PLAIN_LOOK);
  const before = cropOf(earlier, cut);
  const after = cropOf(now, cutOf(die, PLAIN_LOOK));
  if (after.every((value, at) => Math.abs(value - before[at]) < NOISE)) return false;
  const { chances, right, down } = ask(reader, earlier, cut);
  // A die that is hard to read now would be hard to read then, even if it had not moved.
  return (die.isSure && chances[die.face] < 0.2) || Math.hypot(right, down) > MOVED;
}
