// Reads the board, and shows presses and marks on it ahead of the server's answer.

export const form = document.forms.namedItem("game");
export const cells = /** @type {Cell[]} */ ([...document.getElementsByName("cell")]);
export const width = document.getElementById("r0")?.children.length ?? 0;

/** What each marking action makes a cell show. @type {Record<string, string>} */
const MARKS = { flag: "flag", question: "question", unmark: "hidden" };

/** @type {(event: Event, selector: string) => HTMLElement | null} */
export const closest = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);
/** @param {Event} event */
export const cellAt = (event) => /** @type {Cell | null} */ (closest(event, "[name=cell]"));
/** @param {Cell} cell */
export const columnOf = (cell) => Number(cell.value) % width;
/** @param {Cell} cell */
export const isOpen = (cell) => Number(cell.dataset.state) >= 0;
export const isLive = () => !!form?.querySelector("[data-status=ready],[data-status=playing]");

/** @param {Cell} cell */
function around(cell) {
  const steps = [-1, 0, 1].filter((step) => columnOf(cell) + step >= 0 && columnOf(cell) + step < width);
  return steps.flatMap((step) => [-width, 0, width].flatMap((row) => cells[Number(cell.value) + row + step] ?? []));
}

/** @type {(moves: Move[], press?: Press) => void} */
export function showAhead(moves, press) {
  for (const cell of document.querySelectorAll(".sunk")) cell.classList.remove("sunk");
  document.getElementById("face")?.classList.toggle("gasp", !!press && !MARKS[press.action]);
  if (!isLive()) return;
  for (const { action, cell } of moves) if (MARKS[action] && !isOpen(cell)) cell.dataset.state = MARKS[action];
  for (const { action, cell } of press ? [...moves, press] : moves) {
    const sunk = action === "chord" ? around(cell) : action === "open" ? [cell] : [];
    for (const each of sunk) each.classList.add("sunk");
  }
}

/** @param {Move[]} moves */
export function takeBack(moves) {
  for (const { cell, was } of [...moves].reverse()) if (!isOpen(cell)) cell.dataset.state = was;
}
