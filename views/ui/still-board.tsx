import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { BoardView } from "../../src/services/play/visible.ts";
import { Dashboard } from "./dashboard.tsx";
import { Grid } from "./grid.tsx";
import type { Swap } from "./parts.tsx";

export const StillDashboard: FC<{ t: Texts; board: BoardView; swap?: Swap }> = (props) => (
  <Dashboard {...props} face={<span id="face" class="face" />} still />
);

/** A past position, to look at and not to play. */
export const StillBoard: FC<{ t: Texts; board: BoardView }> = ({ t, board }) => (
  <div class="game" data-columns={board.size.width} data-rows={board.size.height}>
    <StillDashboard t={t} board={board} />
    <div class="minefield">
      <Grid t={t} board={board} />
    </div>
  </div>
);
