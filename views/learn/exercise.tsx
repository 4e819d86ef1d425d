import type { Child, FC } from "hono/jsx";
import { LIMITS } from "../../src/rules/limits.ts";
import type { Tool } from "../../src/rules/move.ts";
import type { BoardView } from "../../src/services/play/visible.ts";
import { Dashboard } from "../ui/dashboard.tsx";
import { Grid } from "../ui/grid.tsx";
import { HiddenFields, MORPH_MAIN } from "../ui/parts.tsx";
import { ToolSwitch } from "../ui/tool-switch.tsx";
import type { Viewer } from "../ui/viewer.ts";

interface Props {
  viewer: Viewer;
  /** It takes moves while its status is "playing". */
  board: BoardView;
  action: string;
  /** All that the server needs to set the position up again, since it stores none. */
  fields: Record<string, string>;
  /** Where the face leads: the same exercise, from its start. */
  startUrl: string;
  tool?: Tool;
  tools?: readonly Tool[];
  /** What the last move did, for a screen reader. Leave it out if the page has a live region of its own. */
  said?: Child;
}

/**
 * A board that is played as a game's is, but is no game. Its page must be `scripted`, and a move is answered with the
 * whole page. The script finds the cells once, so a board of another size needs a page load.
 */
export const ExerciseBoard: FC<Props> = (props) => {
  const { viewer, board, action, fields, startUrl, tool = "open", tools, said } = props;
  const { t, settings } = viewer;
  const face = (
    <a id="face" class="face" href={startUrl} title={t.lessons.startOver}>
      <span class="spoken">{t.lessons.startOver}</span>
    </a>
  );
  return (
    <form
      id="game"
      method="post"
      action={action}
      autocomplete="off"
      hx-post={action}
      {...MORPH_MAIN}
      data-batch={LIMITS.movesPerRequest}
      data-hold={settings.hold}
      data-marks="hidden flag"
    >
      {/* Enter on a radio button presses a form's first submit button. This one does nothing. */}
      <input type="submit" formmethod="dialog" value=" " hidden />
      <div class="game" data-columns={board.size.width} data-rows={board.size.height}>
        <Dashboard t={t} board={board} face={face} still />
        <div class="minefield">
          <Grid t={t} board={board} />
        </div>
        <p id="said" class="spoken" role="status">
          {said}
        </p>
      </div>
      <div class="keys">
        <ToolSwitch t={t} tool={tool} tools={tools} />
      </div>
      <HiddenFields fields={fields} />
    </form>
  );
};
