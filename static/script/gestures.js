// Turns the mouse, touch and keys into moves: one for each meant gesture, and none for any other.

import { all, byId, cellAt, cellIn, cells, closest, form, isOpen, isPlayable, isTurned, placeOf } from "./board.js";
import { enqueue, play, setPress } from "./queue.js";

// `event.button` names the button that changed, and `event.buttons` has a bit for each that is down.
const BUTTON = { left: 0, middle: 1, right: 2 };
const HELD = { left: 1, right: 2, middle: 4 };
const SLIP_PIXELS = 10;
const GLIDE_MS = 150;
const DOUBLE_TAP = { ms: 500, pixels: 30 };
const ECHO_MS = 400;

/** @param {Cell} cell */
function markAction({ dataset: { state } }) {
  if (state === "hidden") return "flag";
  return (state === "flag" && form?.dataset.afterFlag) || "unmark";
}

/** A long press uses the tool that is not chosen. @param {Cell} cell */
function tapAction(cell, isLong = false) {
  if (isOpen(cell)) return "chord";
  // Before the first open the tools are out of sight, so none is chosen.
  return all("[value=open]:checked,[data-status=ready]").length > 0 !== isLong ? "open" : markAction(cell);
}

// Browsers follow a press with `click` or `contextmenu`, which must not make a second move.
let pressedAt = 0;
const isEcho = () => fingers.size > 0 || Date.now() - pressedAt < ECHO_MS;

/** Whether this press is the second half of a double tap on a button that has gone. */
let isStray = false;

/** @param {PointerEvent} event */
function isStrayPress(event) {
  const [x, y, at] = JSON.parse(sessionStorage.buttonPress ?? "[]");
  return Date.now() - at < DOUBLE_TAP.ms && Math.hypot(event.x - x, event.y - y) < DOUBLE_TAP.pixels;
}

// Mouse. Each press arms one release, so the second release of a chord does nothing.
let isArmed = false;

/** @param {MouseEvent} event */
function aim(event) {
  const cell = cellAt(event);
  if (!cell || !(event.buttons & (HELD.left | HELD.middle))) setPress();
  else setPress({ action: event.buttons === HELD.left ? tapAction(cell) : "chord", cell });
}

addEventListener("mousedown", (event) => {
  const cell = cellAt(event);
  pressedAt = Date.now();
  isArmed = !!cell && isPlayable() && !isStray;
  if (!cell || !isArmed) return;
  if (event.button !== BUTTON.left) event.preventDefault();
  // Ctrl+click is a Mac's right click.
  if (event.buttons === HELD.right || event.ctrlKey) play(markAction(cell), cell);
  if (event.ctrlKey) isArmed = false;
  else aim(event);
});
addEventListener("mouseover", (event) => isArmed && aim(event));
addEventListener("mouseup", (event) => {
  const cell = isArmed && cellAt(event);
  pressedAt = Date.now();
  isArmed = false;
  if (cell && (event.button === BUTTON.middle || event.buttons & (HELD.left | HELD.right))) play("chord", cell);
  else if (cell && event.button === BUTTON.left) play(tapAction(cell), cell);
  else setPress();
});

// Touch. Each finger makes its own move.
/** @type {Map<number, Finger>} */
const fingers = new Map();
let scrolledAt = 0;
addEventListener("scroll", () => (scrolledAt = Date.now()), true);

/** @type {(finger?: Finger, how?: "tap" | "hold") => void} */
function spend(finger, how) {
  if (!finger || finger.isSpent) return;
  finger.isSpent = true;
  if (!how || !isPlayable()) return setPress();
  const action = tapAction(finger.cell, how === "hold");
  if (action === "flag") navigator.vibrate?.(20);
  play(action, finger.cell);
}

addEventListener("pointerdown", (event) => {
  const cell = cellAt(event);
  isStray = isStrayPress(event);
  // Only the browser knows whether a touch stops a glide. If it does not, mouse events follow.
  const mayStopGlide = Date.now() - scrolledAt < GLIDE_MS;
  if (!cell || event.pointerType === "mouse" || event.button !== BUTTON.left || mayStopGlide) return;
  event.preventDefault();
  const finger = { down: event, cell, isSpent: isStray || !isPlayable() };
  fingers.set(event.pointerId, finger);
  if (finger.isSpent) return;
  setPress({ action: tapAction(cell), cell });
  const holdMs = Number(form?.dataset.hold);
  setTimeout(() => {
    // Two fingers that rest together are about to pinch.
    const resting = [...fingers.values()].filter(({ down }) => Math.abs(down.timeStamp - event.timeStamp) < holdMs / 2);
    spend(finger, resting.length > 1 ? undefined : "hold");
  }, holdMs);
});
addEventListener("pointermove", ({ pointerId, x, y }) => {
  const finger = fingers.get(pointerId);
  if (finger && Math.hypot(x - finger.down.x, y - finger.down.y) > SLIP_PIXELS) spend(finger);
});
/** @param {PointerEvent} event */
function lift({ pointerId, type }) {
  spend(fingers.get(pointerId), type === "pointerup" ? "tap" : undefined);
  if (fingers.delete(pointerId)) pressedAt = Date.now();
}
addEventListener("pointerup", lift);
addEventListener("pointercancel", lift);

// Any device's secondary action marks.
addEventListener("contextmenu", (event) => {
  const cell = cellAt(event);
  if (closest(event, ".game")) event.preventDefault();
  if (cell && !isEcho() && isPlayable()) play(markAction(cell), cell);
});

function restart() {
  if (!byId("face")?.hasAttribute("hx-get")) return byId("face")?.click();
  // "Play again" is about to go, and would take the focus with it.
  if (document.activeElement?.closest("#result")) all("[name=cell][tabindex='0']")[0].focus({ preventScroll: true });
  enqueue("face");
}

addEventListener("click", (event) => {
  const cell = cellAt(event);
  const control = closest(event, "[name=control]")?.getAttribute("value");
  const isRestart = closest(event, "#face[hx-get],[data-restart]") && !event.ctrlKey && !event.metaKey;
  // A click by a key has no `detail`.
  const isPointed = event.detail > 0;
  if (isPointed && isStray && closest(event, ".minefield,#controls")) return event.preventDefault();
  if (isPointed && closest(event, ".sheet :is(a,button),.panel :is(a,button),.outcome a,summary,[value=resume]")) {
    sessionStorage.buttonPress = JSON.stringify([event.x, event.y, Date.now()]);
  }
  if (cell || control || isRestart) event.preventDefault();
  if (cell && isPlayable() && !(isPointed && isEcho())) play(tapAction(cell), cell);
  if (control && event.detail < 2) play(control, cells[0]);
  // Whoever has scrolled down to a result gets the new board back in view.
  if (isRestart && closest(event, "#result")) form?.scrollIntoView({ block: "nearest" });
  if (isRestart) restart();
});

// Keys.
/** @type {Record<string, number[]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-1, 0],
  End: [1, 0],
};

/** @type {(cell: Cell, key: string) => void} */
function moveFocus(cell, key) {
  const [dx, dy] = isTurned() ? [...STEPS[key]].reverse() : STEPS[key];
  const [x, y] = placeOf(cell);
  let steps = 1;
  while (!key.startsWith("Arrow") && cellIn(x + dx * (steps + 1), y + dy * (steps + 1))) steps++;
  cellIn(x + dx * steps, y + dy * steps)?.focus();
}

addEventListener("keydown", (event) => {
  const { key, code, repeat } = event;
  const cell = cellAt(event);
  pressedAt = 0;
  if (repeat && key === "Enter" && closest(event, ".game")) event.preventDefault();
  if (key === "F2" && !repeat) restart();
  if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
  // A keyboard with no Latin letters has its F where an English one does.
  const isF = /^[a-z]$/i.test(key) ? /f/i.test(key) : code === "KeyF";
  if (isF && !repeat && isPlayable()) play(markAction(cell), cell);
  if (!STEPS[key]) return;
  event.preventDefault();
  moveFocus(cell, key);
});
