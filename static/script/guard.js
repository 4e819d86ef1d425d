// A press that was meant for one screen never acts on the next. When what is under a busy hand changes, the page takes
// no press until that hand has rested.

import { closest, isPlayable } from "./board.js";

const BUSY_MS = 1500;
const REST_MS = 500;
const LONGEST_MS = 2000;

const { classList } = document.documentElement;
/** It outlasts the page, because the next screen may be another page. */
let last = JSON.parse(sessionStorage.press ?? "{}");
let raisedAt = 0;
let timer = 0;

/** What a press there acts on. @param {EventTarget | null} target */
const nameOf = (target) =>
  closest({ target }, ".minefield,.halt") ? "board" : closest({ target }, "a,button,summary,label")?.textContent;

export function dropGuard() {
  classList.remove("guarded");
  last = {};
}

function waitForRest() {
  clearTimeout(timer);
  timer = setTimeout(dropGuard, Math.min(REST_MS, raisedAt + LONGEST_MS - Date.now()));
}

/** @param {boolean} isNewPage */
function hasChanged(isNewPage) {
  if (last.name === "board") return isNewPage || (last.wasPlayable && !isPlayable());
  const name = nameOf(document.elementFromPoint(last.x, last.y));
  return name && name !== last.name;
}

export function checkScreen(isNewPage = false) {
  if (!last.name || Date.now() - last.at > BUSY_MS || !hasChanged(isNewPage)) return;
  last = {};
  raisedAt = Date.now();
  classList.add("guarded");
  waitForRest();
}

addEventListener("pointerdown", ({ target, x, y }) => {
  if (classList.contains("guarded")) waitForRest();
  last = { name: nameOf(target), x, y, at: Date.now(), wasPlayable: isPlayable() };
});
addEventListener("pagehide", () => (sessionStorage.press = JSON.stringify(last)));
for (const type of ["htmx:after:swap", "toggle"]) addEventListener(type, () => checkScreen(), true);
checkScreen(true);
