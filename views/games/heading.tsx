import type { FC } from "hono/jsx";
import { controlsOf } from "../../src/rules/controls.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import type { GameView } from "../../src/services/games/visible.ts";
import { isReplyDue } from "../play/links.ts";
import { dayText } from "../ui/format.ts";
import { gradedDay } from "../ui/names.tsx";
import type { GameProps } from "./board.tsx";
import { rivalAim } from "./rival.tsx";
import { nameOfBoard } from "./title.tsx";

/** Whether it is practice on a daily board that can still count for its day. */
export function isRescue(game: GameView): boolean {
  return traitsOf(game).isPractice && (game.dayClock?.closesInMs ?? 0) > 0;
}

/** The words that a player needs with the board. An ordinary game has none. */
function wordsOf({ viewer: { t, settings }, game }: GameProps): [name?: string, note?: string] {
  const { contest, isPractice } = traitsOf(game);
  // The setting unranks a game as it begins. After that, only the game itself can say.
  const isQuick = game.unranked === "quickFlags" || (game.status === "ready" && controlsOf(settings, game).quickFlags);
  const note = isQuick ? t.play.quickFlagsNote : undefined;
  if (contest === "day" && game.day) return [gradedDay(t, dayText(t, game.day, "long"), game.grade), note];
  if (game.day && isRescue(game)) return [dayText(t, game.day, "long"), t.daily.anotherTry];
  // Practice starts over with no word from the server, so its heading keeps the aim.
  if (game.rival && (isPractice || !game.result))
    return [rivalAim(t, game.rival), contest === "challenge" ? note : t.daily.notRanked];
  if (isReplyDue(game)) return [t.challenges.setATime, note];
  if (contest === "challenge") return [t.challenges.title, note];
  if (isPractice) return [t.play.practice, t.daily.notRanked];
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
