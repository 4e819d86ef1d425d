// A board as a PNG, for a link's preview and for thumbnails. It is drawn from what the cells show, and nothing else.

import { PNG } from "pngjs";
import { EXPLODED, FLAG, isOpen, MINE, QUESTION, WRONG_FLAG } from "../../src/rules/cell.ts";
import type { Size } from "../../src/rules/size.ts";
import type { BoardView } from "../../src/services/play/visible.ts";
import { CARD } from "../ui/findable.tsx";

/** The light theme of the Tiles skin. */
const COLOURS = {
  grout: 0xece4d2,
  tile: 0x479a8e,
  flagged: 0x1f5751,
  open: 0xfffcf5,
  gold: 0xffc545,
  coral: 0xff8f6b,
  red: 0xd0231a,
  ink: 0x1b2b2a,
  /** A win is dark, so that its gold flags tell it from other games even in a thumbnail. */
  wonNumbered: 0x2a6a62,
  wonNumber: 0x8cc4bb,
};
const NUMBER_COLOURS = [0, 0x1c5fd4, 0x257a28, 0xd02c22, 0x2c2a8c, 0x86251b, 0x06747f, 0x1b2b2a, 0x6a6e6b];

/** Each sign is some strokes. A stroke lists its points, each as an x and a y from 0 to 9. */
const NUMBER_SIGNS = [
  "",
  "425157 3777",
  "32416172733777",
  "324161727364 5464 647576674736",
  "67612575",
  "7131346475766737",
  "614132364767767564443535",
  "317147",
  "44333241617273644435364767767564",
];
const [POLE, PENNANT, CROSS] = ["3137 2757", "317334 4243 5353", "2277 7227"];
const SPIKES = "5159 1595 2288 8228";
const QUESTION_SIGN = "324161727354 5757";

const [LONGEST_SIDE, LARGEST_CELL, CARD_MARGIN] = [640, 48, 20];
/** In a cell smaller than this, a sign would be only a smudge. */
const SMALLEST_SIGNED_CELL = 10;
const CHANNELS = 3;

interface Stroke {
  readonly sign: string;
  readonly colour: number;
  /** Half its width, as a share of the cell's side. */
  readonly reach?: number;
  /** Where the sign's (0, 0) lies, in tenths of the cell. */
  readonly origin?: readonly [number, number];
}

/** A cell's colour, and what is drawn on it, the topmost first. */
function lookOf(state: number, isWon: boolean): [fill: number, ...strokes: Stroke[]] {
  const { tile, flagged, open, gold, coral, red, ink, wonNumbered, wonNumber } = COLOURS;
  const flag = (pole: number, pennant: number): Stroke[] => [
    { sign: POLE, colour: pole, reach: 0.045 },
    { sign: PENNANT, colour: pennant },
  ];
  const mine: Stroke[] = [
    { sign: "55", colour: ink, reach: 0.24, origin: [0, 0] },
    { sign: SPIKES, colour: ink, reach: 0.04, origin: [0, 0] },
  ];
  if (isOpen(state) && isWon) return [state ? wonNumbered : flagged, { sign: NUMBER_SIGNS[state], colour: wonNumber }];
  if (isOpen(state)) return [open, { sign: NUMBER_SIGNS[state], colour: NUMBER_COLOURS[state] }];
  if (state === FLAG) return isWon ? [gold, ...flag(ink, red)] : [flagged, ...flag(open, coral)];
  if (state === QUESTION) return [flagged, { sign: QUESTION_SIGN, colour: open }];
  if (state === WRONG_FLAG) return [coral, { sign: CROSS, colour: ink, origin: [0.5, 0.5] }];
  if (state === MINE || state === EXPLODED) return [state === MINE ? tile : coral, ...mine];
  return [tile];
}

const groutOf = (isWon: boolean): number => (isWon ? COLOURS.flagged : COLOURS.grout);

type Shape = (x: number, y: number) => boolean;

/** Whether a point of the cell, from 0 to 1 each way, is within reach of one of a sign's lines. */
function shapeOf({ sign, reach = 0.065, origin = [0, 1] }: Stroke): Shape {
  const lines = sign.split(" ").flatMap((stroke) => {
    const points = (stroke.match(/../g) ?? []).map(([x, y]) => [
      (Number(x) + origin[0]) / 10,
      (Number(y) + origin[1]) / 10,
    ]);
    return points.map((from, index) => [...from, ...(points[index + 1] ?? from)]);
  });
  return (x, y) =>
    lines.some(([x1, y1, x2, y2]) => {
      const [dx, dy] = [x2 - x1, y2 - y1];
      const along = Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy) || 0));
      return (x - x1 - along * dx) ** 2 + (y - y1 - along * dy) ** 2 <= reach ** 2;
    });
}

const isOnTile: Shape = (x, y) =>
  Math.hypot(Math.max(0, Math.abs(x - 0.5) - 0.28), Math.max(0, Math.abs(y - 0.5) - 0.28)) <= 0.18;

/** Each pixel is the mean of four points, which smooths the edges. */
const SAMPLES = [
  [0.125, 0.375],
  [0.375, 0.875],
  [0.625, 0.125],
  [0.875, 0.625],
];

function drawCell(state: number, isWon: boolean, side: number): Buffer {
  const [fill, ...strokes] = lookOf(state, isWon);
  const layers =
    side < SMALLEST_SIGNED_CELL ? [] : strokes.map((stroke) => ({ covers: shapeOf(stroke), colour: stroke.colour }));
  const colourAt = (x: number, y: number): number =>
    layers.find(({ covers }) => covers(x, y))?.colour ?? (isOnTile(x, y) ? fill : groutOf(isWon));
  const pixels = Buffer.alloc(side * side * CHANNELS);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const colours = SAMPLES.map(([x, y]) =>
      colourAt(((pixel % side) + x) / side, (Math.floor(pixel / side) + y) / side),
    );
    for (const [channel, shift] of [16, 8, 0].entries())
      pixels[pixel * CHANNELS + channel] =
        colours.reduce((sum, colour) => sum + ((colour >> shift) & 255), 0) / colours.length;
  }
  return pixels;
}

/** There are some 25 looks and about 40 sizes, so all can be kept. */
const drawnCells = new Map<string, Buffer>();

function cellPixels(state: number, isWon: boolean, side: number): Buffer {
  const key = `${state} ${isWon} ${side}`;
  const pixels = drawnCells.get(key) ?? drawCell(state, isWon, side);
  drawnCells.set(key, pixels);
  return pixels;
}

interface Frame {
  readonly width: number;
  readonly height: number;
  /** The side of one cell, in pixels. */
  readonly side: number;
}

/** For a list: the board, with a thin margin. */
export function tightFrame(size: Size): Frame {
  const side = Math.min(LARGEST_CELL, Math.floor(LONGEST_SIDE / Math.max(size.width, size.height)));
  const margin = Math.ceil(side / 4);
  return { width: size.width * side + 2 * margin, height: size.height * side + 2 * margin, side };
}

/** For a link's preview: the whole board, in the middle of a card. */
export function cardFrame(size: Size): Frame {
  const fit = Math.min((CARD.width - 2 * CARD_MARGIN) / size.width, (CARD.height - 2 * CARD_MARGIN) / size.height);
  return { ...CARD, side: Math.min(LARGEST_CELL, Math.floor(fit)) };
}

export function pictureOf({ size, cells, status }: BoardView, { width, height, side }: Frame): Uint8Array<ArrayBuffer> {
  const [across, down] = [width - size.width * side, height - size.height * side].map((spare) => Math.floor(spare / 2));
  // A sealed game looks like any covered board, however it ended.
  const isWon = status === "won" && cells.some(isOpen);
  const data = Buffer.alloc(width * height * CHANNELS, groutOf(isWon).toString(16), "hex");
  const rowBytes = side * CHANNELS;
  for (const [cell, state] of cells.entries()) {
    const pixels = cellPixels(state, isWon, side);
    const [left, top] = [across + (cell % size.width) * side, down + Math.floor(cell / size.width) * side];
    for (let row = 0; row < side; row++)
      pixels.copy(data, ((top + row) * width + left) * CHANNELS, row * rowBytes, (row + 1) * rowBytes);
  }
  // A board repeats a few cells many times, which plain deflate finds best with no filter.
  const options = {
    colorType: 2,
    inputColorType: 2,
    inputHasAlpha: false,
    filterType: 0,
    deflateLevel: 4,
    deflateStrategy: 0,
  } as const;
  return new Uint8Array(PNG.sync.write({ width, height, data } as PNG, options));
}

export function pictureUrl(gameId: string): string {
  return `/games/${gameId}/picture.png`;
}
