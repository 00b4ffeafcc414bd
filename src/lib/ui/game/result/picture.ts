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
import { dateText } from '$lib/words/times';
import t from '$messages/result';
import { colourName, colourOf } from '$lib/ui/kit/controls/colours';

const WIDTH = 1080;
const MARGIN = 60;
const HEAD = 270;
const LANE = 124;
const AWARD = 62;
const FOOT = 130;
const SANS = themed('--typeface');

type Pen = CanvasRenderingContext2D;

/** A colour or font of the app's theme. */
function themed(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name);
}

function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  style: { font: string; colour: string; align?: CanvasTextAlign; room?: number },
): void {
  pen.font = style.font;
  pen.fillStyle = themed(style.colour);
  pen.textAlign = style.align ?? 'center';
  pen.fillText(text, x, y, style.room ?? WIDTH - 2 * MARGIN);
}

function box(pen: Pen, colour: string, ...[x, y, width, height]: number[]): void {
  pen.fillStyle = themed(colour);
  pen.beginPath();
  pen.roundRect(x, y, width, height, 24);
  pen.fill();
}

function drawLane(
  pen: Pen,
  { name, total, won }: Standing,
  rank: string,
  own: string,
  top: number,
  best: number,
): void {
  const width = WIDTH - 2 * MARGIN;
  const colour = won ? '--pip' : '--ivory';
  box(pen, won ? '--ivory' : '--felt-deep', MARGIN, top, width, LANE - 12);
  box(pen, own, MARGIN + 24, top + 22, 56, 56);
  box(pen, own, MARGIN + 24, top + 90, ((width - 48) * Math.max(0, total)) / best, 10);
  write(pen, rank, MARGIN + 52, top + 63, { font: `700 36px ${SANS}`, colour: '--pip' });
  write(pen, isolated(name), MARGIN + 104, top + 68, {
    font: `600 50px ${SANS}`,
    colour,
    align: 'left',
    room: 560,
  });
  write(pen, figure(total), WIDTH - MARGIN - 28, top + 72, {
    font: `800 62px ${SANS}`,
    colour,
    align: 'right',
    room: 250,
  });
}

/** Draws the finish of a game, to be shared as a picture. */
export function drawResult(canvas: HTMLCanvasElement, game: Game, state: GameState): void {
  const standings = byRank(standingsOf(state));
  const awards = awardsOf(state);
  const awardsTop = HEAD + standings.length * LANE + AWARD;
  canvas.width = WIDTH;
  canvas.height = awardsTop + (awards.length - 1) * AWARD + FOOT;
  const pen = canvas.getContext('2d');
  if (!pen) return;

  const centre = WIDTH / 2;
  const small = { font: `34px ${SANS}`, colour: '--ivory' };
  pen.fillStyle = themed('--felt');
  pen.fillRect(0, 0, canvas.width, canvas.height);
  write(pen, resultText(state), centre, 140, {
    font: `700 76px ${SANS}`,
    colour: '--gold',
  });
  write(
    pen,
    dotted([
      rulesName(state.rules),
      (state.endedEarly ? t.endedEarly : t.after)({ rounds: state.round }),
    ]),
    centre,
    205,
    small,
  );
  standings.forEach((standing, place) =>
    drawLane(
      pen,
      standing,
      hasRanks(state) ? figure(standing.rank) : '',
      colourName(colourOf(state, standing)),
      HEAD + place * LANE,
      Math.max(1, ...standings.map(({ total }) => total)),
    ),
  );
  awards.forEach(({ code, name, value }, index) => {
    const text = dotted([name, t.award[code]({ value })]);
    write(pen, text, centre, awardsTop + index * AWARD, {
      font: `600 38px ${SANS}`,
      colour: '--gold',
    });
  });
  write(pen, t.signature({ date: dateText(game.createdAt) }), centre, canvas.height - 44, {
    ...small,
    font: `28px ${SANS}`,
  });
}
