// A press that was meant for one screen never acts on the next. When what is under the hand changes, the page takes no
// press for a while: after a button, for the rest of a double tap, and after a board, until the hand has rested.

import { closest, isPlayable } from "./board.js";

const REST_MS = 500;
const LONGEST_MS = 2000;

const { classList } = document.documentElement;
/** The last press. It outlasts the page, because the next screen may be another page. */
let last = JSON.parse(sessionStorage.press ?? "{}");
let isSentOnward = false;
let endsBy = 0;
let timer = 0;

/** @param {EventTarget | null} target */
const isOnBoard = (target) => !!closest({ target }, ".minefield,.tool-switch");

/**
 * The control that a press there acts on. One with an id is known by that and its value, and so is the same on the next
 * page. Any other is only ever itself.
 * @param {EventTarget | null} target
 */
function controlAt(target) {
  const control = closest({ target }, "a,button,summary,label");
  return control?.id && !isOnBoard(target) ? `${control.id} ${control.getAttribute("value")}` : control;
}

export function dropGuard() {
  classList.remove("guarded");
  last = {};
}

function waitForRest() {
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove("guarded"), Math.min(REST_MS, endsBy - Date.now()));
}

/** @param {number} until */
function guard(until) {
  last = {};
  endsBy = until;
  classList.add("guarded");
  waitForRest();
}

export function checkScreen() {
  if (last.isOnBoard) return last.wasPlayable && !isPlayable() && guard(Date.now() + LONGEST_MS);
  if (!last.control || Date.now() > last.at + REST_MS) return;
  const target = document.elementFromPoint(last.x, last.y);
  const control = controlAt(target);
  if (isOnBoard(target) || (control && control !== last.control)) guard(last.at + REST_MS);
}

addEventListener("pointerdown", ({ target, x, y }) => {
  if (classList.contains("guarded")) waitForRest();
  last = { isOnBoard: isOnBoard(target), control: controlAt(target), x, y, at: Date.now(), wasPlayable: isPlayable() };
});
for (const type of ["htmx:after:swap", "toggle"]) addEventListener(type, checkScreen, true);

// A page that the server sends us on to, such as a race's podium, comes unasked.
addEventListener(
  "htmx:after:request",
  ({ detail }) => (isSentOnward ||= !!detail.ctx.response?.headers.has("HX-Redirect")),
);
addEventListener(
  "pagehide",
  () => (sessionStorage.press = JSON.stringify({ ...last, wasPlayable: false, isSentOnward })),
);
if (last.isSentOnward) guard(Date.now() + LONGEST_MS);
else checkScreen();
