import type { Child, FC } from "hono/jsx";
import type { Texts } from "../src/i18n/index.ts";
import type { BoardView } from "../src/services/visible.ts";
import { Dashboard } from "./dashboard.tsx";
import { Grid } from "./grid.tsx";

/** A past position, to look at and not to play. */
export const StillBoard: FC<{ t: Texts; board: BoardView; children?: Child }> = ({ t, board, children }) => (
  <div class="game" data-columns={board.size.width} data-rows={board.size.height}>
    <Dashboard t={t} board={board} face={<span id="face" />} still />
    <div class="field">
      <Grid t={t} board={board} />
    </div>
    {children}
  </div>
);

/** A step through a game, which keeps its place, and so the focus, when there is nowhere to step to. */
export const StepLink: FC<{ id: string; href: string | false; children: Child }> = ({ id, href, children }) => (
  <a
    id={id}
    class="key"
    href={href || undefined}
    role={href ? undefined : "link"}
    aria-disabled={href ? undefined : "true"}
  >
    {children}
  </a>
);
