import type { Child, FC } from "hono/jsx";
import type { Size } from "../../src/rules/size.ts";

/** A board up to this wide leaves room beside it in a small window, and on a phone that is held sideways. */
const NARROW_COLUMNS = 18;

interface Props {
  size: Size;
  /** Whether its panels are read during play, and so stand beside even a wide board in a large window. */
  needsPanels?: boolean;
  /** The board, its `.panels`, and perhaps what goes `.below`. */
  children: Child;
  [attribute: string]: unknown;
}

/** The place of a board and of what stands around it. Nothing that comes or goes there moves the board. */
export const PlayArea: FC<Props> = ({ size, needsPanels, children, ...attributes }) => (
  <div
    class={`play-area ${size.width <= NARROW_COLUMNS ? "narrow" : needsPanels ? "broad" : "widest"}`}
    {...attributes}
  >
    {children}
  </div>
);
