/** Runs in the page. Names whatever should be in view and is not, and whatever covers the board or spills off the screen. */
export function faultsOfLayout() {
  const shown = (selector, root = document) =>
    [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const nameOf = (element) => element.id || element.className || element.tagName;
  const canBeHit = (element) => {
    const { x, y, width, height } = element.getClientRects()[0];
    return [0.25, 0.75].every((down) => element.contains(document.elementFromPoint(x + width / 2, y + down * height)));
  };
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page spills sideways"] : [];

  const [sheet] = shown(".sheet");
  // A reader who has opened Details has gone on from the main button, to the figures.
  const [figures] = shown("#details[open] .figures");
  const [mainButton] = shown(".primary", sheet ?? document.querySelector("main"));
  const essentials = shown(
    "#face, .tool-switch, .keys a, #rule, .way-back a, #advice p, #verdict, .outcome #held, .figure, .levels a",
  );
  const isOver = document.querySelector(".outcome") !== null;
  // The safe cell that a lost game offers is spoken of only under Details.
  const isReasoned = !isOver || document.querySelector("#reason-lost p") !== null;
  const signs = ["safe", "mine", "proof", "second", "unproved", "wrong", "move"].filter(
    (sign) => isReasoned && !(isOver && sign === "safe"),
  );
  const cells = shown(["#grid [data-state=exploded]", ...signs.map((sign) => `#grid [data-note~=${sign}]`)].join());
  const onBoard = [
    ...essentials.filter((each) => !(isOver && each.closest(".levels"))),
    ...(shown(".halt").length > 0 ? [] : cells),
  ];
  const needed = figures ? [figures] : [mainButton, ...(sheet ? [] : onBoard)];
  faults.push(...needed.filter((each) => each && !canBeHit(each)).map((each) => `${nameOf(each)} is out of view`));

  const board = document.querySelector(".play-area .game")?.getBoundingClientRect();
  for (const part of board && !figures ? shown(".panel-head, #dock, .panel-rest, .toolbar, .keys") : []) {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const [across, down] = [
      Math.min(right, board.right) - Math.max(left, board.left),
      Math.min(bottom, board.bottom) - Math.max(top, board.top),
    ];
    if (across > 1 && down > 1) faults.push(`${nameOf(part)} covers the board`);
  }
  return faults;
}
