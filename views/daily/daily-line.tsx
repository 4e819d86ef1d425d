import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { percentCleared } from "../../src/rules/cell.ts";
import type { DayResult } from "../../src/rules/daily.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import type { Unranked } from "../../src/rules/ranking.ts";
import type { GameView, ResultView } from "../../src/services/games/visible.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { listText, time } from "../ui/format.ts";
import { gradedDay } from "../ui/names.tsx";
import type { Viewer } from "../ui/viewer.ts";

/** They differ in shape, so that they can be told apart without colour. */
const SIGNS: Record<DayResult, string> = { ranked: "⭐", cleared: "🟢", missed: "⬜" };

function outcomeOf(t: Texts, game: GameView, { ms, ranked, own, daily }: ResultView): string {
  const { status, unranked, size, cells } = game;
  const hint = unranked === "hinted" ? " 💡" : "";
  if (daily?.streak && (status === "lost" || traitsOf(game).contest !== "day")) return `🙂 ${t.daily.secondTry}`;
  if (status !== "won") return `💥 ${t.daily.cleared({ percent: percentCleared(size.mines, cells) })}${hint}`;
  const place = ranked && daily ? ` (${t.daily.place({ rank: ranked.rank, of: daily.rankedWins })})` : "";
  if (!unranked && !own?.isHidden) return `😎 ${time(t, ms)}${place}`;
  const flaws: Partial<Record<Unranked, string>> = t.daily.flaws;
  const flaw = unranked && flaws[unranked];
  return `🙂 ${time(t, ms)}${hint} (${listText(t, [...(flaw ? [flaw] : []), t.daily.notRanked])})`;
}

/** A line for a chat, once its player has finished the daily board. It links to the day, and not to the game. */
export const DailyLine: FC<{ viewer: Viewer; game: GameView }> = ({ viewer: { t, reach }, game }) => {
  const { day, result } = game;
  if (!day || !result?.daily || game.role !== "player") return null;
  const { streak, lastDays } = result.daily;
  // Practice says something of the day only once it has cleared the board.
  if (traitsOf(game).contest !== "day" && (game.status !== "won" || lastDays.at(-1) === "ranked")) return null;
  const first = lastDays.findIndex((each) => each !== "missed");
  const signs =
    first < 0 || first === lastDays.length - 1
      ? ""
      : lastDays
          .slice(first)
          .map((each) => SIGNS[each])
          .join("");
  const parts = [
    t.daily.line({ site: t.site.name, day: gradedDay(t, day, game.grade), result: outcomeOf(t, game, result) }),
    signs,
    streak > 1 && `🔥${streak}`,
  ];
  const line = [...parts.filter(Boolean), `${reach().origin}/daily/${day}`].join(" ");
  return (
    <CopyField t={t} id="daily-line" icon="calendar" label={t.daily.lineLabel} hint={t.daily.noSpoilers} value={line} />
  );
};
