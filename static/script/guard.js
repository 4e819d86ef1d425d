// A press that was meant for one screen never acts on the next. When what is under the hand changes, the page takes no
// press for a while: after a button, on that spot for the length of a double tap, and after a board, anywhere until the
// hand has rested.

import { byId, classList, closest, isPlayable } from "./board.js";

const REST_MS = 500;
const LONGEST_MS = 2000;
/** On a slow link, a press may take this long to change the screen. */
const SLOWEST_MS = 5000;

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

const lift = () => classList.remove("guarded", "resting");

export function dropGuard() {
  lift();
  last = {};
}

function waitForRest() {
  clearTimeout(timer);
  timer = setTimeout(lift, Math.min(REST_MS, endsBy - Date.now()));
}

/** @param {{ x: number, y: number }} [spot] */
function guard(spot) {
  last = {};
  endsBy = Date.now() + (spot ? REST_MS : LONGEST_MS);
  byId("guard")?.style.setProperty("clip-path", spot ? `circle(48px at ${spot.x}px ${spot.y}px)` : "");
  classList.add("guarded");
  classList.toggle("resting", !spot);
  waitForRest();
}

export function checkScreen() {
  if (last.isOnBoard) return last.wasPlayable && !isPlayable() && guard();
  if (!last.control || Date.now() > last.at + SLOWEST_MS) return;
  const target = document.elementFromPoint(last.x, last.y);
  const control = controlAt(target);
  if (isOnBoard(target) || (control && control !== last.control)) guard(last);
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
if (last.isSentOnward) guard();
else checkScreen();
