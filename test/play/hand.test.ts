// Draws hands at random, and gives the state machine what a browser would tell it of them, echoes and all.
import fc from "fast-check";
import { expect, test } from "vitest";
import { AT_REST, step } from "../../static/script/hand.js";

const HOLD_MS = 400;
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
const BUTTON_OF = { [LEFT]: 0, [MIDDLE]: 1, [RIGHT]: 2 };

const ms = (max) => fc.nat(max);
/** Durations gather around the limits, where the faults are. */
const duration = fc.oneof(ms(1200), fc.integer({ min: HOLD_MS - 20, max: HOLD_MS + 80 }));
const place = fc.constantFrom("covered", "covered", "open", "elsewhere");
const gesture = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({
      kind: fc.constantFrom("finger", "pen"),
      place,
      duration,
      slip: fc.constantFrom(0, 0, 4, 30),
      end: fc.constantFrom("lift", "lift", "lift", "cancel"),
      timerLate: ms(300),
      echoLate: ms(300),
      echo: fc.constantFrom("none", "click", "click", "menu"),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constant("mouse"),
      place,
      duration,
      releasedOn: place,
      buttons: fc.constantFrom([LEFT], [LEFT], [RIGHT], [MIDDLE], [LEFT, RIGHT]),
      isLastUpFirst: fc.boolean(),
    }),
  },
  fc.record({ kind: fc.constantFrom("enter", "key"), place }),
  { weight: 3, arbitrary: fc.record({ kind: fc.constantFrom("scroll", "scroll", "swap", "tool") }) },
);
const hands = fc.array(fc.tuple(ms(700), gesture), { minLength: 1, maxLength: 12 });

/** Each gesture has cells of its own, so a move says which gesture made it. */
const cellOf = (owner, where) => (where === "elsewhere" ? undefined : { owner, isOpen: where === "open" });

function touchInputs(owner, { kind, duration, slip, end, timerLate, echoLate, echo, start }, cell) {
  const touch = { id: kind === "pen" ? "pen" : owner, cell, x: 0, y: 0 };
  const ends = start + duration;
  // The echo of a touch that began elsewhere may land on a cell, which has appeared there or lies close by.
  const echoed = { cell: cell ?? cellOf(owner, "covered"), at: ends + echoLate };
  const echoes = {
    none: [],
    click: [
      { type: "down", buttons: LEFT },
      { type: "up", button: 0 },
      { type: "click", detail: 1 },
    ],
    menu: [{ type: "menu" }],
  };
  return [
    { ...touch, type: "touch", at: start },
    { ...touch, type: "slide", at: start + Math.min(duration, 30), x: slip },
    { ...touch, type: end, at: ends },
    { ...touch, type: "hold", at: start, heardAt: start + HOLD_MS + timerLate },
    ...echoes[echo].map((each) => ({ ...each, ...echoed })),
  ];
}

function mouseInputs(owner, { duration, releasedOn, buttons, isLastUpFirst, start }, cell) {
  const released = { cell: cellOf(owner, releasedOn), at: start + duration };
  let held = 0;
  const change = (type, bit, where) => {
    held ^= bit;
    return { type, button: BUTTON_OF[bit], buttons: held, ...where };
  };
  return [
    { type: "point", at: start },
    ...buttons.map((bit) => change("down", bit, { cell, at: start })),
    { type: "over", buttons: held, ...released },
    ...(isLastUpFirst ? buttons.toReversed() : buttons).map((bit) => change("up", bit, released)),
    { type: "lift", id: "mouse", ...released },
    { type: buttons.includes(RIGHT) ? "menu" : "click", detail: 1, ...released },
  ];
}

function inputsOf(owner, each) {
  const cell = each.place && cellOf(owner, each.place);
  if (each.kind === "mouse") return mouseInputs(owner, each, cell);
  if (each.kind === "finger" || each.kind === "pen") return touchInputs(owner, each, cell);
  return [{ type: each.kind === "enter" ? "click" : each.kind, detail: 0, cell, at: each.start }];
}

/** Fingers may overlap each other and all that the page does. The mouse and the pen each wait for a free hand. */
function scheduled(drawn) {
  let [now, freeAt, pointerFreeAt] = [0, 0, 0];
  return drawn.map(([gap, each]) => {
    const isPointer = each.kind === "mouse" || each.kind === "pen";
    now = Math.max(now + gap, isPointer ? freeAt : each.kind === "finger" ? pointerFreeAt : 0);
    if (each.duration !== undefined) freeAt = Math.max(freeAt, now + each.duration + (each.echoLate ?? 0) + 1);
    if (isPointer) pointerFreeAt = freeAt;
    return { ...each, start: now };
  });
}

/** Gives each gesture the moves that it made, and the tools that were chosen as it was heard. */
function run(drawn) {
  const gestures = scheduled(drawn).map((each) => ({ ...each, moves: [] }));
  const inputs = gestures.flatMap((each, owner) =>
    inputsOf(owner, each).map((input) => ({ heardAt: input.at, ...input, owner })),
  );
  let [hand, tool] = [AT_REST, "open"];
  for (const input of inputs.toSorted((a, b) => a.heardAt - b.heardAt)) {
    if (input.type === "tool") {
      tool = tool === "open" ? "flag" : "open";
      continue;
    }
    gestures[input.owner].tool ??= tool;
    hand = step(Object.freeze(hand), {
      ...input,
      isOpen: Boolean(input.cell?.isOpen),
      tool,
      holdMs: HOLD_MS,
      chordsByClick: true,
    });
    if (hand.move) gestures[hand.move.cell.owner].moves.push({ intent: hand.move.intent, at: input.heardAt, tool });
  }
  expect([hand.fingers, hand.aim]).toEqual([[], undefined]);
  return gestures;
}

const isTouch = ({ kind }) => kind === "finger" || kind === "pen";
const tapOf = (tool) => (tool === "open" ? "open" : "mark");

function check(property) {
  let moves = 0;
  const holds = (drawn) => {
    const gestures = run(drawn);
    for (const each of gestures) property(each, gestures);
    moves += gestures.filter((each) => each.moves.length > 0).length;
  };
  fc.assert(fc.property(hands, holds), { seed: 2026, numRuns: 3000 });
  expect(moves).toBeGreaterThan(3000);
}

test("no gesture makes two moves", () => check(({ moves }) => expect(moves.length).toBeLessThanOrEqual(1)));

test("no gesture that began elsewhere acts on a cell", () =>
  check(({ place, moves }) => place === "elsewhere" && expect(moves).toEqual([])));

test("a press longer than the hold never makes a tap's move, nor a shorter one a hold's", () =>
  check((each) => {
    if (!isTouch(each) || each.place !== "covered") return;
    for (const { intent, tool } of each.moves) {
      expect([intent === tapOf(each.tool), tool]).toEqual([each.duration < HOLD_MS, each.tool]);
    }
  }));

test("a touch that slides, or that the browser takes over before its hold, is no move", () =>
  check((each) => {
    if (isTouch(each) && (each.slip > 10 || (each.end === "cancel" && each.duration < HOLD_MS)))
      expect(each.moves).toEqual([]);
  }));

test("a touch that the browser takes over opens nothing, however long it had rested", () =>
  check((each) => {
    if (isTouch(each) && each.end === "cancel")
      expect(each.moves.filter(({ intent }) => intent !== "mark")).toEqual([]);
  }));

test("a press that spans a swap is no move", () =>
  check(({ start, moves }, all) => {
    const swaps = all.filter(({ kind }) => kind === "swap");
    for (const { at } of moves) expect(swaps.filter((swap) => swap.start > start && swap.start < at)).toEqual([]);
  }));

test("a touch on a board that may be gliding opens only if it is a tap that the browser confirms", () =>
  check((each, all) => {
    const isDoubtful = all.some(
      ({ kind, start }) => kind === "scroll" && start < each.start && each.start - start < 150,
    );
    if (!isTouch(each) || !isDoubtful || (each.echo === "click" && each.duration < HOLD_MS)) return;
    expect(each.moves.filter(({ intent }) => intent !== "mark")).toEqual([]);
  }));

test("a plain gesture by itself makes the move that it means", () => {
  const meaningOf = (each) => {
    const on = each.kind === "mouse" && each.buttons[0] !== RIGHT ? each.releasedOn : each.place;
    if (!each.place || each.place === "elsewhere" || on === "elsewhere") return [];
    if (each.kind === "key" || each.buttons?.[0] === RIGHT) return ["mark"];
    if (on === "open" || each.buttons?.length === 2 || each.buttons?.[0] === MIDDLE) return ["chord"];
    return [isTouch(each) && each.duration >= HOLD_MS ? "mark" : "open"];
  };
  const plain = gesture.filter(({ slip = 0, end }) => slip < 10 && end !== "cancel");
  const holds = (each) => void expect(run([[0, each]])[0].moves.map(({ intent }) => intent)).toEqual(meaningOf(each));
  fc.assert(fc.property(plain, holds), { seed: 2026, numRuns: 1000 });
});
