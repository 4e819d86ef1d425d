// Turns the mouse, touch and keys into moves.

import { cellAt, cells, closest, columnOf, form, isLive, isOpen, width } from "./board.js";
import { play, setPress } from "./queue.js";

// `event.button` names the button that changed, and `event.buttons` has a bit for each that is down.
const BUTTON = { left: 0, middle: 1 };
const HELD = { left: 1, right: 2, middle: 4 };

const SLIP_PIXELS = 10;

/** @param {Cell} cell */
function markAction({ dataset: { state } }) {
  if (state === "hidden") return "flag";
  return (state === "flag" && form?.dataset.afterFlag) || "unmark";
}

/** A long press uses the tool that is not chosen. @param {Cell} cell */
function tapAction(cell, isLong = false) {
  if (isOpen(cell)) return "chord";
  const isOpenChosen = !!form?.querySelector("[name=tool][value=open]:checked");
  return isOpenChosen !== isLong ? "open" : markAction(cell);
}

// Each press of the mouse arms one release, so the second release of a chord does nothing.
let isArmed = false;
let isPointerClick = false;

/** @param {MouseEvent} event */
function aim(event) {
  const cell = cellAt(event);
  if (!cell || !(event.buttons & (HELD.left | HELD.middle))) setPress();
  else setPress({ action: event.buttons === HELD.left ? tapAction(cell) : "chord", cell });
}

addEventListener("mousedown", (event) => {
  const cell = cellAt(event);
  isArmed = !!cell && isLive();
  if (!cell || !isArmed) return;
  if (event.button !== BUTTON.left) event.preventDefault();
  if (event.buttons === HELD.right) play(markAction(cell), cell);
  aim(event);
});
addEventListener("mouseover", (event) => isArmed && aim(event));
addEventListener("mouseup", (event) => {
  const cell = isArmed && cellAt(event);
  const isChord = event.button === BUTTON.middle || event.buttons & (HELD.left | HELD.right);
  isPointerClick = event.button === BUTTON.left;
  isArmed = false;
  if (cell && isChord) play("chord", cell);
  else if (cell && event.button === BUTTON.left) play(tapAction(cell), cell);
  else setPress();
});
addEventListener("contextmenu", (event) => closest(event, ".game") && event.preventDefault());

/** @type {PointerEvent | undefined} */
let finger;
let holdTimer = 0;

/** Whatever ends a touch first decides it. @param {"tap" | "hold" | "cancel"} how */
function lift(how) {
  const cell = finger && cellAt(finger);
  clearTimeout(holdTimer);
  finger = undefined;
  if (cell && how !== "cancel") play(tapAction(cell, how === "hold"), cell);
  else if (cell) setPress();
}

addEventListener("pointerdown", (event) => {
  const cell = cellAt(event);
  lift("cancel");
  if (event.pointerType === "mouse" || !event.isPrimary || !cell || !isLive()) return;
  event.preventDefault();
  finger = event;
  isPointerClick = true;
  holdTimer = setTimeout(lift, Number(form?.dataset.hold), "hold");
  setPress({ action: tapAction(cell), cell });
});
addEventListener("pointermove", ({ x, y }) => {
  if (finger && Math.hypot(x - finger.x, y - finger.y) > SLIP_PIXELS) lift("cancel");
});
addEventListener("pointercancel", () => lift("cancel"));
addEventListener("pointerup", () => lift("tap"));

addEventListener("click", (event) => {
  const cell = cellAt(event);
  const control = closest(event, "[name=control]")?.getAttribute("value");
  if (cell || control) event.preventDefault();
  // With no pointer behind it, a click comes from a key or a screen reader.
  if (cell && !isPointerClick && isLive()) play(tapAction(cell), cell);
  if (control) play(control, cells[0]);
  isPointerClick = false;
});

addEventListener("keydown", (event) => {
  const cell = cellAt(event);
  isPointerClick = false;
  if (event.key === "F2") document.getElementById("face")?.click();
  if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^f$/i.test(event.key) && !event.repeat && isLive()) play(markAction(cell), cell);
  const [Home, End] = [-columnOf(cell), width - 1 - columnOf(cell)];
  const step = { Home, End, ArrowLeft: Home && -1, ArrowRight: End && 1, ArrowUp: -width, ArrowDown: width }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  cells[Number(cell.value) + step]?.focus();
});
