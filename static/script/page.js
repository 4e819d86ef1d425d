// The comforts around the board.

import { all, byId, cellAt, cells, closest, isTurned, setLabel } from "./board.js";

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

// A review's step keeps the scroll, unless its move would be out of sight.
addEventListener("htmx:after:swap", () =>
  all("#review [name=cell][data-note~=move]")[0]?.scrollIntoView({ block: "nearest" }),
);

// The browser scrolls to the cell that has the focus, but not to the margin around it.
addEventListener("load", () => all("#review [autofocus]")[0]?.scrollIntoView({ block: "nearest" }));

// Left to run, the clock's animation would delay each answer by a frame. An answer that sets the clock clears its style.
setInterval(() => {
  for (const { style, dataset } of all("[data-seconds]")) {
    const start = Number(style.getPropertyValue("--start")) || Date.now() - 100 * Number(dataset.tenths);
    style.setProperty("--start", String(start));
    style.setProperty("--later", String(Math.floor((Date.now() - start) / 1000)));
  }
}, 100);

// A game's tool outlasts a reload. A lesson's does not follow the player into their next game.
for (const tool of all(".toolbar [name=tool]")) {
  if (tool.getAttribute("value") === sessionStorage.tool) tool.click();
  tool.onchange = () => (sessionStorage.tool = tool.getAttribute("value"));
}

// On the root, where no swap reaches.
document.documentElement.classList.toggle("can-send", "share" in navigator);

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
  const inside = !event.defaultPrevented && !closest(event, "[popovertarget]") && closest(event, "[popover]");
  for (const sheet of all("[popover]"))
    sheet.classList.toggle("open", sheet === inside || (sheet.id === asked && !event.defaultPrevented));
});

addEventListener("keydown", ({ key }) => {
  if (key === "Escape") for (const sheet of all(".open")) sheet.classList.remove("open");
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
  for (const scroller of [...all(".minefield"), window]) {
    const after = middle?.getBoundingClientRect();
    if (before && after) scroller.scrollBy(after.x - before.x, after.y - before.y);
  }
});

// A result's details stay open for a player who has opened them.
addEventListener("click", (event) => {
  const details = closest(event, "#details > summary")?.parentElement;
  if (details) localStorage.details = !details.hasAttribute("open");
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

addEventListener("pageshow", (event) => event.persisted && location.reload());
