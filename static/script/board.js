// Reads the board, and shows presses, marks and restarts ahead of the server's answer.

// Without htmx nothing could be sent. Every module imports this one, so all stop here and the plain form plays.
if (!window.htmx) throw new Error("htmx did not load");
document.documentElement.classList.add("scripted");

/** @param {string} id */
export const byId = (id) => document.getElementById(id);
/** @param {string} selector */
export const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const closest = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

export const form = document.forms.namedItem("game");
export const cells = /** @type {Cell[]} */ (all("[name=cell]"));
export const width = byId("r0")?.children.length ?? 0;

/** @param {Event} event */
export const cellAt = (event) => /** @type {Cell | null} */ (closest(event, "[name=cell]"));
/** @param {Cell} cell */
export const isOpen = (cell) => Number(cell.dataset.state) >= 0;
export const isPlayable = () =>
  !!form?.querySelector("[data-status=ready],[data-status=playing]") && byId("halt")?.hidden !== false;
/** The stylesheet turns a wide board on its side on an upright phone. */
export const isTurned = () => all("[data-turns]").some((grid) => getComputedStyle(grid).display === "flex");

/** @param {Cell} cell */
export const placeOf = ({ value }) => [Number(value) % width, Math.floor(Number(value) / width)];
/** @type {(x: number, y: number) => Cell | undefined} */
export const cellIn = (x, y) => (x >= 0 && x < width ? cells[y * width + x] : undefined);

/** @param {Press} press */
function sunkBy({ action, cell }) {
  if (action !== "chord") return action === "open" ? [cell] : [];
  const [x, y] = placeOf(cell);
  return [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => cellIn(x + dx, y + dy)));
}

function cover() {
  for (const { dataset } of all("[name=cell]:not([data-state=hidden]),[data-note],[data-risk]")) {
    dataset.state = "hidden";
    delete dataset.note;
    delete dataset.risk;
  }
  for (const { dataset } of all("[data-digit]")) dataset.digit = dataset.fresh ?? "0";
  for (const panel of all("#result,#advice")) panel.replaceChildren();
  byId("dashboard")?.setAttribute("data-status", "ready");
  byId("stage")?.setAttribute("data-stage", "ready");
  byId("clock")?.removeAttribute("data-seconds");
}

/** @type {Record<string, string>} */
const STATE_AFTER_MARK = { flag: "flag", question: "question", unmark: "hidden" };

/** @type {(queue: Queued[], press?: Press) => void} */
export function showAhead(queue, press) {
  const restart = queue.lastIndexOf("face");
  if (restart >= 0) cover();
  for (const cell of all(".sunk")) cell.classList.remove("sunk");
  byId("face")?.classList.toggle("gasp", !!press && !STATE_AFTER_MARK[press.action]);
  if (!isPlayable()) return;
  for (const move of queue.slice(restart + 1)) {
    if (typeof move === "string") continue;
    const state = STATE_AFTER_MARK[move.action];
    if (state && !isOpen(move.cell)) move.cell.dataset.state = state;
    for (const cell of sunkBy(move)) cell?.classList.add("sunk");
  }
  for (const cell of press ? sunkBy(press) : []) cell?.classList.add("sunk");
}

/** @param {Move[]} moves */
export function takeBack(moves) {
  for (const { cell, was } of moves.reverse()) if (!isOpen(cell)) cell.dataset.state = was;
}
