import type { FC } from "hono/jsx";
import { percentCleared } from "../../src/rules/cell.ts";
import { shiftDay } from "../../src/rules/daily.ts";
import { KINDS } from "../../src/rules/kind.ts";
import type { DailyLeaderboardView } from "../../src/services/daily/visible.ts";
import type { GameView, ResultView } from "../../src/services/play/visible.ts";
import { Leaderboard } from "../scores/leaderboard.tsx";
import { time } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import { CopyField, WholeDates } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";

export const DailyPanel: FC<{ viewer: Viewer; game: GameView }> = ({ viewer: { t }, game: { day, kind } }) =>
  day ? (
    <section class="card">
      <h2>
        <WholeDates text={t.daily.title(day)} />
      </h2>
      <p>{KINDS[kind].contest === "day" ? t.daily.intro : t.daily.practice}</p>
      <p class="actions">
        <a class="button" href={`/daily/${day}/scores`}>
          {t.daily.table}
        </a>
        <a class="button" href={`/daily/${shiftDay(day, -1)}/scores`}>
          {t.daily.pastDays}
        </a>
      </p>
    </section>
  ) : null;

/** A line for a chat. It links to the day, and not to the game. */
export const DailyLine: FC<{ viewer: Viewer; game: GameView; result: ResultView }> = ({ viewer, game, result }) => {
  const { t, origin } = viewer;
  const outcome =
    game.status === "won"
      ? `😎 ${time(t, result.ms)}`
      : `💥 ${t.daily.cleared(percentCleared(game.size.mines, game.cells))}`;
  const extras = [game.unranked === "hinted" && "💡", result.streak > 1 && `🔥${result.streak}`].filter(Boolean);
  const line = [t.daily.line(game.day ?? "", outcome), ...extras, `${origin}/daily`].join(" ");
  return (
    <>
      <p>{t.daily.streak(result.streak)}</p>
      <CopyField t={t} id="daily-line" label={t.daily.lineLabel} value={line} />
    </>
  );
};

export const DailyLeaderboardPage: FC<{ viewer: Viewer; daily: DailyLeaderboardView }> = ({ viewer, daily }) => {
  const { t } = viewer;
  const { day, today, page, streak } = daily;
  return (
    <Page viewer={viewer} title={t.daily.title(day)}>
      <div class="card wide">
        <h1>
          <WholeDates text={t.daily.title(day)} />
        </h1>
        <p class="actions">
          <a class="button primary" href={day === today ? "/daily" : `/daily/${day}`}>
            {day === today ? t.daily.playToday : t.daily.practise}
          </a>
          <a class="button" rel="nofollow" href={`/daily/${shiftDay(day, -1)}/scores`}>
            {t.daily.earlier}
          </a>
          {day < today && (
            <a class="button" href={`/daily/${shiftDay(day, 1)}/scores`}>
              {t.daily.later}
            </a>
          )}
        </p>
        {streak > 0 && <p>{t.daily.streak(streak)}</p>}
        <Leaderboard t={t} label={t.daily.table} page={page} url={`/daily/${day}/scores`} />
        <small>{t.daily.honour}</small>
      </div>
    </Page>
  );
};
