// What a hand means: a state machine that knows nothing of the page. A gesture in doubt is no move, and never an open.
// A finger is pressing, doubtful (the board may have been gliding) or spent. types.d.ts describes the inputs.

const SLIP_PIXELS = 10;
const GLIDE_MS = 150;
/** A `click` or `contextmenu` this soon after a press is only its echo. */
const ECHO_MS = 450;
/** The bits of `buttons`, and then the values of `button`. */
const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];
const [LEFT_RELEASED, MIDDLE_RELEASED] = [0, 1];

/** @type {Hand} */
export const AT_REST = { fingers: [], mouse: "idle", scrolledAt: -Infinity, pressedAt: -Infinity };

/** A long press uses the tool that is not chosen. @type {(input: Input, isLong?: boolean) => Intent} */
function tapOf({ isOpen, tool }, isLong = false) {
  if (isOpen) return "chord";
  if (tool === "open") return isLong ? "mark" : "open";
  return isLong ? "open" : "mark";
}

/** @type {(input: Input, intent: Intent) => Meant | undefined} */
const on = ({ cell }, intent) => cell && { cell, intent };

/** @param {Input} input */
const leftOf = (input) => on(input, input.isOpen && !input.chordsByClick ? "open" : tapOf(input));

/** What the buttons that are down would do if they were released. @param {Input} input */
function aimOf(input) {
  if (input.buttons === LEFT) return leftOf(input);
  if (input.buttons & (LEFT | MIDDLE)) return on(input, "chord");
}

/** What a button does by being released. @param {Input} input */
function releaseOf(input) {
  const isOtherDown = input.buttons & (LEFT | RIGHT);
  if (input.button === MIDDLE_RELEASED || isOtherDown) return on(input, "chord");
  if (input.button === LEFT_RELEASED) return leftOf(input);
}

/** @type {(hand: Hand, input: Input) => Finger["phase"]} */
function phaseOfTouch({ scrolledAt }, { cell, at }) {
  if (!cell) return "spent";
  return at - scrolledAt < GLIDE_MS ? "doubtful" : "pressing";
}

/** @type {(hand: Hand, phase: Finger["phase"], which: (finger: Finger) => boolean) => Partial<Hand>} */
const turn = ({ fingers }, phase, which) => ({
  fingers: fingers.map((each) => (which(each) ? { ...each, phase } : each)),
});

/** What a finger means by being held or lifted. @type {(hand: Hand, input: Input, isLong: boolean) => Partial<Hand>} */
function finish({ fingers }, { id, tool, holdMs }, isLong) {
  const finger = fingers.find((each) => each.id === id && each.phase !== "spent");
  if (!finger) return {};
  // Two fingers that rest together are about to pinch.
  const hasCompany = fingers.some((other) => other.id !== id && Math.abs(other.at - finger.at) < holdMs / 2);
  if (isLong && hasCompany) return {};
  // The other hand has changed the tool since this finger came down.
  if (tapOf(finger) !== tapOf({ ...finger, tool })) return {};
  const move = on(finger, tapOf(finger, isLong));
  if (finger.phase === "pressing" || (isLong && move?.intent === "mark")) return { move, wasHeld: isLong };
  // The browser follows a tap with a click only if it stopped no glide.
  return isLong ? {} : { unconfirmed: move };
}

/** @type {(hand: Hand, input: Input) => boolean} */
const isEcho = (hand, { at }) => hand.fingers.length > 0 || at - hand.pressedAt < ECHO_MS;

/** @type {Record<Input["type"], (hand: Hand, input: Input) => Partial<Hand>>} */
const CHANGES = {
  touch(hand, input) {
    const phase = phaseOfTouch(hand, input);
    const others = hand.fingers.filter(({ id }) => id !== input.id);
    return { fingers: [...others, { ...input, phase }], mouse: "imitated", unconfirmed: undefined, aim: undefined };
  },
  slide: (hand, { id, x, y }) =>
    turn(hand, "spent", (each) => each.id === id && Math.hypot(x - each.x, y - each.y) > SLIP_PIXELS),
  hold(hand, input) {
    // A pen keeps its id, so this may be the timer of an earlier touch.
    const finger = hand.fingers.find(({ id, at }) => id === input.id && at === input.at);
    if (!finger) return {};
    const change = finish(hand, input, true);
    // A mark can be taken back, so it is made now. An open waits for the lift, since the finger may yet go on to scroll.
    if (change.move && change.move.intent !== "mark") {
      return { fingers: hand.fingers.map((each) => (each === finger ? { ...each, isLong: true } : each)) };
    }
    return { ...change, ...turn(hand, "spent", (each) => each === finger) };
  },
  lift(hand, input) {
    // A busy page may hear of the lift before its timer has gone off.
    const isLong = hand.fingers.some(
      ({ id, at, isLong }) => id === input.id && (isLong || input.at - at >= input.holdMs),
    );
    return { ...finish(hand, input, isLong), ...CHANGES.cancel(hand, input) };
  },
  cancel: (hand, { id, at }) => ({ fingers: hand.fingers.filter((each) => each.id !== id), pressedAt: at }),
  scroll: (hand, { at }) => ({ ...turn(hand, "doubtful", ({ phase }) => phase === "pressing"), scrolledAt: at }),
  swap: (hand) => ({
    ...turn(hand, "spent", () => true),
    mouse: hand.mouse === "imitated" ? "imitated" : "elsewhere",
    unconfirmed: undefined,
    aim: undefined,
  }),

  // Each press of a button arms one release, so the second release of a chord does nothing.
  point: () => ({ mouse: "idle", unconfirmed: undefined }),
  down(hand, input) {
    const isFirst = [0, LEFT, RIGHT, MIDDLE].includes(input.buttons);
    if (hand.mouse === "imitated" || (hand.mouse === "elsewhere" && !isFirst)) return {};
    const pressedAt = input.at;
    if (!input.cell) return { pressedAt, mouse: isFirst ? "elsewhere" : "idle", aim: undefined };
    // Ctrl+click is a Mac's right click.
    if (input.ctrlKey) return { pressedAt, mouse: "idle", move: on(input, "mark") };
    return {
      pressedAt,
      mouse: "armed",
      aim: aimOf(input),
      move: input.buttons === RIGHT ? on(input, "mark") : undefined,
    };
  },
  over: (hand, input) => (hand.mouse === "armed" ? { aim: aimOf(input) } : {}),
  up(hand, input) {
    if (hand.mouse === "imitated") return {};
    if (hand.mouse !== "armed") return { pressedAt: input.at };
    return { pressedAt: input.at, mouse: "idle", aim: undefined, move: releaseOf(input) };
  },

  // Keys and screen readers click with no press.
  click(hand, input) {
    if (!input.detail || !isEcho(hand, input)) return { move: on(input, tapOf(input)) };
    return { unconfirmed: undefined, move: hand.unconfirmed?.cell === input.cell ? hand.unconfirmed : undefined };
  },
  menu: (hand, input) => (isEcho(hand, input) ? {} : CHANGES.key(hand, input)),
  key: (_, input) => ({ move: on(input, "mark") }),
};

/** The hand after an input. Its `move` is the one that this input completes. @type {(hand: Hand, input: Input) => Hand} */
export const step = (hand, input) => ({
  ...hand,
  move: undefined,
  wasHeld: false,
  ...CHANGES[input.type](hand, input),
});

/** The move that letting go would make. @param {Hand} hand */
export function pressOf({ fingers, aim }) {
  const finger = fingers.find(({ phase }) => phase === "pressing");
  return finger ? on(finger, tapOf(finger, finger.isLong)) : aim;
}
