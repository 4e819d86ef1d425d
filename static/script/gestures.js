// Tells hand.js what the mouse, fingers and keys do, and plays the moves that it finds in them.

import { all, byId, cellAt, cellIn, cells, closest, form, isOpen, isPlayable, isTurned, placeOf } from "./board.js";
import { checkScreen, dropGuard } from "./guard.js";
import { AT_REST, pressOf, step } from "./hand.js";
import { play, setPress, startOver } from "./queue.js";

let hand = AT_REST;

/** A mark names the state that it sets: the next of the form's marks, or none. @param {Meant} meant */
function actionOf({ intent, cell }) {
  if (intent !== "mark") return intent;
  const states = form?.dataset.marks?.split(" ") ?? [];
  const index = states.indexOf(String(cell.dataset.state));
  return (index >= 0 && states[index + 1]) || "unmark";
}

/** @type {(type: Input["type"], event: Event) => void} */
function tell(type, event) {
  const { pointerId: id, x, y, button, buttons, ctrlKey, detail, timeStamp: at } = /** @type {PointerEvent} */ (event);
  const cell = (isPlayable() && cellAt(event)) || undefined;
  // Before the first open the tools are out of sight, so none is chosen.
  const tool = form?.querySelector("[value=open]:checked,[data-status=ready]") ? "open" : "flag";
  const settings = { holdMs: Number(form?.dataset.hold), chordsByClick: form?.dataset.chord !== "buttons" };
  const before = pressOf(hand);
  hand = step(hand, {
    type,
    id,
    x,
    y,
    button,
    buttons,
    ctrlKey,
    detail,
    at,
    cell,
    isOpen: !!cell && isOpen(cell),
    tool,
    ...settings,
  });
  const [{ move }, press] = [hand, pressOf(hand)];
  const action = move && isPlayable() && actionOf(move);
  if (action && !(action === "unmark" && move.cell.dataset.state === "hidden")) {
    if (hand.wasHeld) navigator.vibrate?.(20);
    play(action, move.cell);
  }
  if (move || press || before) setPress(press);
}

addEventListener("pointerdown", (event) => {
  if (event.pointerType === "mouse" || event.button) return tell("point", event);
  // A touch that overlaps another gets no click, so a tool is chosen as it is touched.
  closest(event, "[name=tool]")?.click();
  tell("touch", event);
  setTimeout(tell, Number(form?.dataset.hold), "hold", event);
});
addEventListener("pointermove", (event) => hand.fingers.length && tell("slide", event));
addEventListener("pointerup", (event) => tell("lift", event));
addEventListener("pointercancel", (event) => tell("cancel", event));
addEventListener("scroll", (event) => tell("scroll", event), true);
addEventListener("htmx:after:swap", (event) => isPlayable() || tell("swap", event));
addEventListener("mouseover", (event) => event.buttons && tell("over", event));
addEventListener("mouseup", (event) => tell("up", event));
addEventListener("mousedown", (event) => {
  if (event.button && cellAt(event)) event.preventDefault();
  tell("down", event);
});
addEventListener("contextmenu", (event) => {
  if (closest(event, "#game") && !closest(event, ".sheet")) event.preventDefault();
  tell("menu", event);
});

/** @param {Event} event */
function restart(event) {
  if (!byId("face")?.hasAttribute("data-covers")) return byId("face")?.click();
  // "Play again" is about to go, and would take the focus with it.
  if (document.activeElement?.closest("#result")) all("[name=cell][tabindex='0']")[0].focus({ preventScroll: true });
  const isFromResult = event.type === "click" && closest(event, "#result");
  tell("swap", event);
  startOver();
  if (!isFromResult) return dropGuard();
  scrollTo(0, 0);
  checkScreen();
}

addEventListener("click", (event) => {
  const control = closest(event, "[name=control]")?.getAttribute("value");
  const isRestart = closest(event, "[data-covers],[data-restart]") && !event.ctrlKey && !event.metaKey;
  if (cellAt(event) || control || isRestart) event.preventDefault();
  tell("click", event);
  if (control) play(control, cells[0]);
  if (isRestart) restart(event);
});

/** @type {Record<string, number[]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-1, 0],
  End: [1, 0],
};

addEventListener("keydown", (event) => {
  const { key, code, repeat } = event;
  const cell = cellAt(event);
  if (repeat && key === "Enter" && closest(event, "#game")) event.preventDefault();
  if (key === "F2" && !repeat) restart(event);
  if (!cell || event.ctrlKey || event.metaKey || event.altKey) return;
  // A keyboard with no Latin letters has its F and N where an English one does.
  const letter = repeat ? "" : /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code;
  if (letter === "KeyF") tell("key", event);
  if (letter === "KeyN") restart(event);
  if (!STEPS[key]) return;
  event.preventDefault();
  const [dx, dy] = isTurned() ? [...STEPS[key]].reverse() : STEPS[key];
  const [x, y] = placeOf(cell);
  let steps = 1;
  while (!key.startsWith("Arrow") && cellIn(x + dx * (steps + 1), y + dy * (steps + 1))) steps++;
  cellIn(x + dx * steps, y + dy * steps)?.focus();
});
