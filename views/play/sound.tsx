// biome-ignore-all lint/a11y/useMediaCaption: these have no words, and the live region says what an effect marks

import type { FC } from "hono/jsx";
import { isOver } from "../../src/rules/cell.ts";
import { isClick, isMark } from "../../src/rules/move.ts";
import type { PlayView } from "../../src/services/play/visible.ts";
import type { Swap } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";

/** The sound of the last move. The version in its URL makes the same sound play twice in a row. */
export const Effect: FC<{ viewer: Viewer; game: PlayView; swap?: Swap }> = ({ viewer, game, swap }) => {
  const { status, lastMove, version } = game;
  if (!viewer.settings.sound || !lastMove || !isClick(lastMove)) return null;
  const name = isOver(status) ? status : isMark(lastMove) ? "flag" : "open";
  const src = `${viewer.asset(`sound/${name}.wav`)}#${version}`;
  return <audio id={swap && "effect"} autoplay src={src} hx-swap-oob={swap} />;
};

/** WebKit plays an element only if a gesture has started that same element, so these two last as long as the page. */
export const Audio: FC<{ viewer: Viewer }> = ({ viewer: { t, settings, asset } }) => (
  <>
    {settings.sound && <audio id="effect" autoplay />}
    {settings.music && (
      <audio
        id="music"
        autoplay
        loop
        controls
        aria-label={t.players.settings.names.music}
        src={asset("sound/music.wav")}
        hx-morph-skip
      />
    )}
  </>
);
