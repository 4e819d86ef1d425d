// The comforts around the board.

import { all, byId, cellAt, cells, classList, closest, isTurned, setLabel } from "./board.js";

// The board is one tab stop.
let [tabStop] = cells;
for (const cell of cells) cell.tabIndex = cell === tabStop ? 0 : -1;
addEventListener("focusin", (event) => {
  if (event.target === byId("grid")) return tabStop.focus();
  tabStop?.setAttribute("tabindex", "-1");
  tabStop = cellAt(event) ?? tabStop;
  tabStop?.setAttribute("tabindex", "0");
});

let turned = false;
function relabel() {
  for (const cell of cells) setLabel(cell, String(cell.dataset.says), turned);
}
// Asking the stylesheet makes the browser work out every style, so it is not done after each answer.
function checkTurn() {
  if (turned === isTurned()) return;
  turned = !turned;
  relabel();
}
for (const type of ["load", "resize"]) addEventListener(type, checkTurn);
addEventListener("htmx:after:swap", () => turned && relabel());

// A game's tool outlasts a reload. A lesson's does not follow the player into their next game.
for (const tool of all(".toolbar [name=tool]")) {
  if (tool.getAttribute("value") === sessionStorage.tool) tool.click();
  tool.onchange = () => (sessionStorage.tool = tool.getAttribute("value"));
}

classList.toggle("can-send", "share" in navigator);

addEventListener("click", (event) => {
  const button = closest(event, ".copy > button");
  const field = button?.parentElement?.querySelector("input");
  if (button && field) {
    const { send, copied = "" } = button.dataset;
    field.select();
    // Closing the share sheet counts as a failure.
    if (send) navigator.share({ [send]: field.value }).catch(() => {});
    else if (document.execCommand("copy")) button.textContent = copied;
  }

  // Older browsers have no popovers. A sheet stays open under a press inside it, unless that is a move or closes it.
  if ("popover" in document.body) return;
  const asked = closest(event, "[popovertarget]:not([popovertargetaction])")?.getAttribute("popovertarget");
  const inside = !closest(event, "[popovertarget],[name=control]") && closest(event, "[popover]");
  for (const sheet of all("[popover]")) sheet.toggleAttribute("data-open", sheet === inside || sheet.id === asked);
});

addEventListener("keydown", ({ key }) => {
  if (key === "Escape") for (const sheet of all("[data-open]")) delete sheet.dataset.open;
});

// A new cell size shows at once, and the cell in the middle of the screen stays there.
addEventListener("click", (event) => {
  const zoom = closest(event, "[name=zoom]")?.getAttribute("value");
  if (!zoom) return;
  for (const each of all("[name=zoom]")) each.setAttribute("aria-pressed", String(each.getAttribute("value") === zoom));
  const middle = document
    .elementsFromPoint(innerWidth / 2, innerHeight / 2)
    .find((each) => each.matches("[name=cell]"));
  const before = middle?.getBoundingClientRect();
  document.documentElement.dataset.zoom = zoom;
  const after = middle?.getBoundingClientRect();
  if (before && after) all(".minefield")[0].scrollBy(after.x - before.x, after.y - before.y);
});

// A result's details stay open for a player who has opened them.
addEventListener("click", (event) => {
  const details = closest(event, "#details > summary")?.parentElement;
  if (!details) return;
  localStorage.details = !details.hasAttribute("open");
  // Under a docked board, what it opens is below the fold.
  setTimeout(() => all("#details[open] .figures")[0]?.scrollIntoView({ block: "nearest" }));
});
const reopen = () => localStorage.details === "true" && byId("details")?.setAttribute("open", "");
addEventListener("htmx:after:swap", reopen);
reopen();

// Nobody asked for a poll, so it rests while out of sight, and a busy server raises no alert. The next one tries again.
addEventListener("htmx:before:request", (event) => {
  if (document.hidden && closest(event, "[data-poll]")) event.preventDefault();
});
addEventListener("htmx:after:request", (event) => {
  const status = event.detail.ctx.response?.status ?? 0;
  if ((status === 429 || status >= 500) && closest(event, "[data-poll]")) event.preventDefault();
});

// Browsers hold sound back until a gesture starts it.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    for (const audio of document.querySelectorAll("audio")) if (!audio.played.length) audio.play().catch(() => {});
  });
}

let wasMusicOn = false;
document.addEventListener("visibilitychange", () => {
  const music = /** @type {HTMLAudioElement | null} */ (byId("music"));
  if (document.hidden) wasMusicOn = music?.paused === false;
  if (document.hidden) music?.pause();
  else if (wasMusicOn) music?.play().catch(() => {});
});

addEventListener("pageshow", (event) => event.persisted && location.reload());
