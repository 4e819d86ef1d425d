import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { percentCleared } from "../../src/rules/cell.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import type { GameView, ResultView } from "../../src/services/play/visible.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { time } from "../ui/format.ts";
import type { Viewer } from "../ui/viewer.ts";

function outcomeOf(t: Texts, { status, unranked, size, cells }: GameView, { ms }: ResultView): string {
  const hint = unranked === "hinted" ? " 💡" : "";
  if (status !== "won") return `💥 ${t.daily.cleared(percentCleared(size.mines, cells))}${hint}`;
  if (!unranked) return `😎 ${time(t, ms)}`;
  return `🙂 ${time(t, ms)}${hint} (${[t.daily.flaws[unranked], t.daily.notRanked].filter(Boolean).join(", ")})`;
}

/** A line for a chat, once its player has finished the daily board. It links to the day, and not to the game. */
export const DailyLine: FC<{ viewer: Viewer; game: GameView }> = ({ viewer: { t, origin }, game }) => {
  const { day, result } = game;
  if (!day || !result || game.role !== "player" || traitsOf(game).contest !== "day") return null;
  const streak = result.streak > 1 ? ` 🔥${result.streak}` : "";
  const line = `${t.daily.line(day, outcomeOf(t, game, result))}${streak} ${origin}/daily/${day}`;
  return (
    <CopyField t={t} id="daily-line" icon="calendar" label={t.daily.lineLabel} hint={t.daily.noSpoilers} value={line} />
  );
};
