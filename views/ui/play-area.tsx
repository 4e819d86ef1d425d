import type { Child, FC } from "hono/jsx";

interface Props {
  /** Tells the stylesheet how far a game has come. */
  stage?: Child;
  /** The board, with its tools or its keys. */
  children: Child;
  /** The panel's three parts. The first two are in view with the board, and the rest may need a scroll. */
  head: Child;
  dock: Child;
  rest?: Child;
  /** Whether the rest begins with the levels. */
  hasLevels?: boolean;
  [attribute: string]: unknown;
}

/** A board and its panel, which stands beside it or is docked below it. Nothing in the panel covers the board or moves it. */
export const PlayArea: FC<Props> = ({ stage, children, head, dock, rest, hasLevels, ...attributes }) => (
  <div class="play-area" {...attributes}>
    {stage}
    <div class={hasLevels ? "screenful with-levels" : "screenful"}>
      <div class="panel-head">{head}</div>
      {children}
      <div id="dock" class="dock">
        {dock}
      </div>
    </div>
    <div class="panel-rest">{rest}</div>
  </div>
);
