// Reads the board, and shows presses, marks and restarts ahead of the server's answer.

// Without htmx nothing could be sent. Every module imports this one, so all stop here and the plain form plays.
if (!window.htmx) throw new Error("htmx did not load");
/** The root's classes, which no swap reaches. */
export const { classList } = document.documentElement;
classList.add("scripted");

/** @param {string} id */
export const byId = (id) => document.getElementById(id);
/** @param {string} selector */
export const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @type {(event: Pick<Event, "target">, selector: string) => HTMLElement | null} */
export const closest = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);

export const form = document.forms.namedItem("game");
export const cells = /** @type {Cell[]} */ (all("[name=cell]"));
export const width = byId("r0")?.children.length ?? 0;

/** @param {Event} event */
export const cellAt = (event) => /** @type {Cell | null} */ (closest(event, "[name=cell]"));
/** @param {Cell} cell */
export const isOpen = (cell) => Number(cell.dataset.state) >= 0;
export const isPlayable = () =>
  !!form?.querySelector("[data-status=ready],[data-status=playing]") &&
  byId("halt")?.hidden !== false &&
  !classList.contains("pausing");
/** The stylesheet turns a wide board on its side on an upright phone. */
export const isTurned = () => all("[data-turns]").some((grid) => getComputedStyle(grid).display === "flex");

/** @param {Cell} cell */
export const placeOf = ({ value }) => [Number(value) % width, Math.floor(Number(value) / width)];
/** @type {(x: number, y: number) => Cell | undefined} */
export const cellIn = (x, y) => (x >= 0 && x < width ? cells[y * width + x] : undefined);

/**
 * Fills in the server's pattern for a label. A cell's row and column change places on a turned board.
 * @type {(cell: Cell, state: string, turned: boolean) => void}
 */
export function setLabel(cell, state, turned) {
  const [column, row] = turned ? placeOf(cell).reverse() : placeOf(cell);
  const label = String(byId("grid")?.dataset.label)
    .replace("{row}", String(row + 1))
    .replace("{column}", String(column + 1))
    .replace("{state}", state);
  if (label !== cell.getAttribute("aria-label")) cell.setAttribute("aria-label", label);
}

/** Makes the page that of a new game. */
export function cover() {
  const { title = "", says = "", start, startSays = "" } = byId("fresh")?.dataset ?? {};
  const turned = isTurned();
  for (const cell of cells) {
    const isStart = cell.value === start;
    if (cell.textContent === "#" && !cell.dataset.note && cell.dataset.state === "hidden" && !isStart) continue;
    for (const name of ["note", "subject", "risk", "far", "dim"]) delete cell.dataset[name];
    Object.assign(cell.dataset, { state: "hidden" }, isStart && { note: "start" });
    const words = isStart ? startSays : says;
    if (cell.dataset.says) cell.dataset.says = words;
    cell.textContent = "#";
    setLabel(cell, words, turned);
  }
  for (const dial of all("#fresh > *")) {
    const shown = byId(String(dial.dataset.for));
    shown?.replaceChildren(...dial.cloneNode(true).childNodes);
    if (dial.dataset.label) shown?.setAttribute("aria-label", dial.dataset.label);
  }
  for (const digit of all("#dashboard [data-digit]")) digit.textContent = String(digit.dataset.digit);
  for (const part of all("#result,#aftermath,#advice,#challenge,#said,#progress span")) part.replaceChildren();
  for (const bar of all("#bars progress")) bar.setAttribute("value", "0");
  byId("bars")?.setAttribute("data-rival", "0");
  byId("dashboard")?.setAttribute("data-status", "ready");
  byId("stage")?.setAttribute("data-stage", "ready");
  byId("dock")?.style.removeProperty("--kept");
  byId("clock")?.removeAttribute("data-seconds");
  document.title = title;
}

/** @type {(action: string, cell: Cell, ...looks: string[]) => void} */
function sink(action, cell, ...looks) {
  const [x, y] = placeOf(cell);
  const reach = action === "chord" ? [-1, 0, 1] : [0];
  if (action !== "open" && action !== "chord") return;
  for (const dx of reach) for (const dy of reach) cellIn(x + dx, y + dy)?.classList.add("sunk", ...looks);
}

/** @type {Record<string, string>} */
const STATE_AFTER_MARK = { flag: "flag", question: "question", unmark: "hidden" };

/** @type {(moves: Move[], press?: Meant) => void} */
export function showAhead(moves, press) {
  for (const cell of all(".sunk")) cell.classList.remove("sunk", "waiting");
  classList.toggle(
    "pausing",
    moves.some(({ action }) => action === "pause"),
  );
  byId("face")?.classList.toggle("gasp", !!press && press.intent !== "mark");
  if (!isPlayable()) return;
  for (const { action, cell } of moves) {
    if (STATE_AFTER_MARK[action] && !isOpen(cell)) cell.dataset.state = STATE_AFTER_MARK[action];
    sink(action, cell, "waiting");
  }
  if (press) sink(press.intent, press.cell);
}

/** @param {Move[]} moves */
export function takeBack(moves) {
  for (const { cell, was } of moves.reverse()) if (!isOpen(cell)) cell.dataset.state = was;
}
