import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import type { GameView } from "../../src/services/games/visible.ts";
import type { BoardProps, PlayProps } from "../play/game.tsx";
import { Board } from "../play/game.tsx";
import { ToolSheets } from "../play/toolbar.tsx";
import { Icon } from "../ui/icon.tsx";
import { NextBoardForm } from "./seats.tsx";

export interface GameProps extends PlayProps {
  game: GameView;
}

/** A race is shared by its room's invitation, so its racer's page has no sheet to open. */
export const ShareButton: FC<{ t: Texts; game: GameView; class?: string; isPlain?: boolean }> = ({
  t,
  game,
  class: className,
  isPlain,
}) =>
  !traitsOf(game).offersShare && game.role === "player" ? null : (
    <button type="button" class={className} popovertarget="share-sheet">
      {!isPlain && <Icon name="share" />}
      <span>{t.sharing.share}</span>
    </button>
  );

export const GameBoard: FC<GameProps & BoardProps> = (props) => {
  const share = <ShareButton t={props.viewer.t} game={props.game} class="quiet key roomy-key" />;
  return <Board {...props} besideTools={[props.besideTools, share]} />;
};

/** What a player's board needs on the page, wherever that is. */
export const BoardFittings: FC<GameProps> = ({ viewer, game }) => (
  <>
    <ToolSheets viewer={viewer} game={game}>
      <ShareButton t={viewer.t} game={game} />
    </ToolSheets>
    {game.seats && <NextBoardForm game={game} />}
  </>
);
