// The comforts around the board: one tab stop, the clock, copying and music.

import { cellAt, cells, closest } from "./board.js";

let [tabStop] = cells;
for (const cell of cells.slice(1)) cell.tabIndex = -1;
addEventListener("focusin", (event) => {
  const cell = cellAt(event);
  if (!cell) return;
  tabStop.tabIndex = -1;
  tabStop = cell;
  tabStop.tabIndex = 0;
});

// Steps the clock on from the server's time. Left to run, its animation would delay each answer by a frame.
/** @type {WeakMap<Element, number>} */
const clockStarts = new WeakMap();
setInterval(() => {
  const clock = document.querySelector("[data-seconds]");
  if (!(clock instanceof HTMLElement)) return;
  const start = clockStarts.get(clock) ?? Date.now() - 100 * Number(clock.dataset.tenths);
  clockStarts.set(clock, start);
  clock.style.setProperty("--later", String(Math.floor((Date.now() - start) / 1000)));
}, 100);

addEventListener("click", (event) => {
  const button = closest(event, "[data-copied]");
  button?.parentElement?.querySelector("input")?.select();
  if (button && document.execCommand("copy")) button.textContent = button.dataset.copied ?? "";
});

addEventListener("pageshow", (event) => event.persisted && location.reload());
// Browsers hold music back until the first gesture.
const music = document.getElementById("music");
if (music instanceof HTMLAudioElement) addEventListener("pointerup", () => music.play(), { once: true });
