// biome-ignore-all lint/a11y/useMediaCaption: these have no words, and the live region says what an effect marks
import type { FC } from "hono/jsx";
import { isOver } from "../../src/rules/cell.ts";
import { isClick, isMark } from "../../src/rules/move.ts";
import type { GameView } from "../../src/services/play/visible.ts";
import type { Viewer } from "../ui/viewer.ts";

/** The sound of the last move. It plays as it enters the page, so it needs no script. */
export const Effect: FC<{ viewer: Viewer; game: GameView }> = ({ viewer, game: { status, lastMove } }) => {
  if (!viewer.settings.sound || !lastMove || !isClick(lastMove)) return null;
  const name = isOver(status) ? status : isMark(lastMove) ? "flag" : "open";
  return <audio autoplay src={viewer.asset(`sound/${name}.wav`)} />;
};

export const Music: FC<{ viewer: Viewer }> = ({ viewer: { t, settings, asset } }) =>
  settings.music ? (
    <audio
      id="music"
      autoplay
      loop
      controls
      aria-label={t.players.settings.names.music}
      src={asset("sound/music.wav")}
    />
  ) : null;
