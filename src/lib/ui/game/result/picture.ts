import type { Game } from '$lib/game/record/record';
import type { GameState } from '$lib/game/replay/state';
import { awardsOf } from '$lib/reports/awards';
import { hasRanks } from '$lib/reports/result';
import { byRank, standingsOf, type Standing } from '$lib/reports/standings';
import { figure } from '$lib/words/figures';
import { resultText } from '$lib/words/game';
import { isolated } from '$lib/words/isolate';
import { dotted } from '$lib/words/locale';
import { rulesName } from '$lib/words/rules';
import { stageDetail } from '$lib/words/stage';
import { dateText } from '$lib/words/times';
import t from '$messages/result';
import { colourName, colourOf } from '$lib/ui/kit/controls/colours';
import { wrapText } from './wrap-text';

const WIDTH = 1080;
const MARGIN = 70;
const INNER = WIDTH - 2 * MARGIN;
/** Between a name and the left margin, for the rank, and the right one, for the total. */
const RANK_ROOM = 90;
const TOTAL_ROOM = 280;

type Pen = CanvasRenderingContext2D;

interface Type {
  size: number;
  weight: number;
  colour: string;
}

const HEADLINE = { size: 76, weight: 800, colour: '--ivory' };
const NAME = { size: 50, weight: 600, colour: '--ivory' };
const TOTAL = { size: 62, weight: 800, colour: '--ivory' };
const RANK = { size: 36, weight: 700, colour: '--pip' };
const AWARD = { size: 38, weight: 600, colour: '--gold' };
const QUIET = { size: 32, weight: 500, colour: '--ivory-shade' };

/** A colour or font of the app's theme. */
function themed(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name);
}

/** Writes from this height down, on as many lines as it takes. Returns the height that it reached. */
function write(
  pen: Pen,
  text: string,
  { size, weight, colour }: Type,
  top: number,
  { x = WIDTH / 2, align = 'center' as CanvasTextAlign, room = INNER } = {},
): number {
  pen.font = `${weight} ${size}px ${themed('--typeface')}`;
  pen.fillStyle = themed(colour);
  pen.textAlign = align;
  const lines = wrapText(text, (line) => pen.measureText(line).width <= room);
  lines.forEach((line, index) => pen.fillText(line, x, top + (index * 1.2 + 0.95) * size));
  return top + lines.length * 1.2 * size;
}

function box(pen: Pen, colour: string, ...[x, y, width, height]: number[]): void {
  pen.fillStyle = themed(colour);
  pen.beginPath();
  pen.roundRect(x, y, width, height, height / 2);
  pen.fill();
}

function drawRow(
  pen: Pen,
  state: GameState,
  standing: Standing,
  best: number,
  top: number,
): number {
  const { name, rank, total } = standing;
  const colour = colourName(colourOf(state, standing));
  box(pen, colour, MARGIN, top, 62, 62);
  if (hasRanks(state)) write(pen, figure(rank), RANK, top + 9, { x: MARGIN + 31 });
  write(pen, figure(total), TOTAL, top - 8, { x: WIDTH - MARGIN, align: 'right' });
  const room = INNER - RANK_ROOM - TOTAL_ROOM;
  const foot = write(pen, isolated(name), NAME, top, {
    x: MARGIN + RANK_ROOM,
    align: 'left',
    room,
  });
  box(pen, '--felt-key', MARGIN, foot + 18, INNER, 10);
  box(pen, colour, MARGIN, foot + 18, (INNER * Math.max(0, total)) / best, 10);
  return foot + 62;
}

/** Returns the height that it all takes. */
function draw(pen: Pen, game: Game, state: GameState): number {
  const standings = byRank(standingsOf(state));
  const best = Math.max(1, ...standings.map(({ total }) => total));
  pen.fillStyle = themed('--felt');
  pen.fillRect(0, 0, WIDTH, pen.canvas.height);
  let top = write(pen, resultText(state), HEADLINE, MARGIN);
  top = write(pen, dotted([rulesName(state.rules), stageDetail(state)]), QUIET, top + 10) + 60;
  for (const standing of standings) top = drawRow(pen, state, standing, best, top);
  for (const { code, name, value } of awardsOf(state))
    top = write(pen, dotted([name, t.award[code]({ value })]), AWARD, top + 10);
  return write(pen, t.signature({ date: dateText(game.createdAt) }), QUIET, top + 40) + 50;
}

/** Draws the finish of a game, to be shared as a picture. */
export function drawResult(canvas: HTMLCanvasElement, game: Game, state: GameState): void {
  const pen = canvas.getContext('2d');
  if (!pen) return;
  canvas.width = WIDTH;
  // Its height is known only once the names have been wrapped, and setting that wipes it.
  canvas.height = draw(pen, game, state);
  draw(pen, game, state);
}
