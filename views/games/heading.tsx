import type { FC } from "hono/jsx";
import { controlsOf } from "../../src/rules/controls.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import { dayText } from "../ui/format.ts";
import type { GameProps } from "./board.tsx";
import { nameOfBoard } from "./title.tsx";

/** The words that a player needs above the board. An ordinary game has none. */
function wordsOf({ viewer: { t, settings }, game }: GameProps): [name?: string, note?: string] {
  const { contest, face } = traitsOf(game);
  const isQuick = controlsOf(settings, game).quickFlags || game.unranked === "quickFlags";
  const note = isQuick ? t.play.quickFlagsNote : undefined;
  if (contest === "day" && game.day) return [dayText(t, game.day, "long"), note];
  if (contest === "challenge") return [t.challenges.title, note];
  if (face === "same board") return [t.play.practice, t.daily.notRanked];
  return contest === "level" && isQuick ? [t.players.settings.names.quickFlags, t.daily.notRanked] : [];
}

/** It is sent again as a game begins, because a setting may have changed since the page was loaded. */
export const Heading: FC<GameProps> = (props) => {
  const { t } = props.viewer;
  const [name, note] = wordsOf(props);
  return (
    <h1 id="heading" class={name ? "heading" : "spoken"} hx-swap-oob={props.swap}>
      {name ?? t.site.labelled({ label: t.site.title, value: nameOfBoard(t, props.game) })}{" "}
      {note && <small>{note}</small>}
    </h1>
  );
};
