// Keeps in sight the cells that the panel speaks of, by scrolling the board in its frame.

import { all, byId, closest } from "./board.js";

/** The stripes that mark a cut edge are this wide. */
const RIM = 8;

/** How far to scroll so that `from`–`to` is inside `least`–`most`. @type {(...ends: number[]) => number} */
const wayTo = (from, to, least, most) => (from < least ? from - least : Math.max(0, to - most));

/** @param {HTMLElement} cell */
function reveal(cell) {
  const [box] = all(".minefield");
  const [{ left, right, top, bottom }, { x, y }] = [cell.getBoundingClientRect(), box.getBoundingClientRect()];
  box.scrollBy(
    wayTo(left, right, x + RIM, x + box.clientWidth - RIM),
    wayTo(top, bottom, y + RIM, y + box.clientHeight - RIM),
  );
}

let shown = "";
const isOver = () => byId("stage")?.dataset.stage === "over";
let wasOver = isOver();

function follow() {
  const dock = byId("dock");
  // Reaching the foot of a tall board may have scrolled the page, and the result is at its top.
  if (isOver() && !wasOver) scrollTo(0, 0);
  wasOver = isOver();
  const hasHint = !!byId("advice")?.firstElementChild;
  const isPlaying = byId("stage")?.dataset.stage === "playing";
  // The dock keeps the room that a hint took, or the board would slide back under the player's next press.
  if (dock && isPlaying && hasHint) dock.style.setProperty("--kept", getComputedStyle(dock).height);
  if (isPlaying && !hasHint) {
    shown = "";
    return;
  }
  // If they do not all fit, the later ones matter more.
  const cells = ["[data-note]:not([data-note=wasted])", "[data-state=exploded]", "[data-subject]"].flatMap((each) =>
    all(`#grid ${each}`),
  );
  // A reader who has scrolled away is left alone until there is something new.
  const news = `${cells.map(({ id }) => id)} ${dock?.clientHeight}`;
  if (news !== shown) cells.forEach(reveal);
  shown = news;
}

follow();
addEventListener("load", follow);
addEventListener("htmx:after:swap", follow);

// The cell is most often in sight already, so going to it would do nothing that can be seen.
addEventListener("click", (event) => {
  const cell = byId(closest(event, ".to-cell")?.getAttribute("href")?.slice(1) ?? "");
  if (!cell) return;
  event.preventDefault();
  scrollTo(0, 0);
  reveal(cell);
  cell.focus({ preventScroll: true });
  cell.classList.add("pointed");
  setTimeout(() => cell.classList.remove("pointed"), 1500);
});
