import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import type { GameView } from "../../src/services/games/visible.ts";
import type { BoardProps, PlayProps } from "../play/game.tsx";
import { Board } from "../play/game.tsx";
import { Icon } from "../ui/icon.tsx";

export interface GameProps extends PlayProps {
  game: GameView;
}

/** A race is shared by its room's invitation, so its racer's page has no sheet to open. */
export const ShareButton: FC<{ t: Texts; game: GameView; class?: string }> = ({ t, game, class: className }) =>
  !traitsOf(game).offersShare && game.role === "player" ? null : (
    <button type="button" class={className} popovertarget="share-sheet">
      <Icon name="share" />
      <span>{t.sharing.share}</span>
    </button>
  );

export const GameBoard: FC<GameProps & BoardProps> = (props) => (
  <Board
    {...props}
    shareButton={(className) => <ShareButton t={props.viewer.t} game={props.game} class={className} />}
  />
);
