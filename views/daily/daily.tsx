import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { dayOf } from "../../src/rules/calendar.ts";
import { percentCleared } from "../../src/rules/cell.ts";
import { isDailyClosing, shiftDay } from "../../src/rules/daily.ts";
import { KINDS } from "../../src/rules/kind.ts";
import type { ClosingGame, DailyLeaderboardView } from "../../src/services/daily/visible.ts";
import type { GameView, ResultView } from "../../src/services/play/visible.ts";
import { HeldScores } from "../scores/held.tsx";
import { Leaderboard } from "../scores/leaderboard.tsx";
import { time } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import { CopyField, WholeDates } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { closesIn, TimeLeft } from "./time-left.tsx";

export const ClosingBanner: FC<{ t: Texts; game: ClosingGame; now: number }> = ({ t, game, now }) => (
  <p class="banner">
    {t.daily.yoursCloses(closesIn(t, game.day, now))}{" "}
    <a class="button primary" href={`/games/${game.id}`}>
      {t.daily.carryOn}
    </a>
  </p>
);

export const DailyPanel: FC<{ viewer: Viewer; game: GameView }> = ({ viewer: { t }, game: { day, kind, shownAt } }) =>
  day ? (
    <section class="card">
      <h2>
        <WholeDates text={t.daily.title(day)} />
      </h2>
      <p>{KINDS[kind].contest === "day" ? t.daily.intro : t.daily.practice}</p>
      <TimeLeft t={t} day={day} now={shownAt} />
      <p class="actions">
        {day < dayOf(shownAt) && (
          <a class="button" href="/daily">
            {t.daily.playToday}
          </a>
        )}
        <a class="button" href={`/daily/${day}/scores`}>
          {t.daily.table}
        </a>
        <a class="button" href={`/daily/${shiftDay(day, -1)}/scores`}>
          {t.daily.pastDays}
        </a>
      </p>
    </section>
  ) : null;

function outcomeOf(t: Texts, { status, unranked, size, cells }: GameView, { ms }: ResultView): string {
  const hint = unranked === "hinted" ? " 💡" : "";
  if (status !== "won") return `💥 ${t.daily.cleared(percentCleared(size.mines, cells))}${hint}`;
  if (!unranked) return `😎 ${time(t, ms)}`;
  return `🙂 ${time(t, ms)}${hint} (${[t.daily.flaws[unranked], t.daily.notRanked].filter(Boolean).join(", ")})`;
}

/** A line for a chat. It links to the day, and not to the game. */
export const DailyLine: FC<{ viewer: Viewer; game: GameView; result: ResultView }> = ({ viewer, game, result }) => {
  const { t, origin } = viewer;
  const { day, shownAt } = game;
  if (!day) return null;
  const streak = result.streak > 1 ? ` 🔥${result.streak}` : "";
  const line = `${t.daily.line(day, outcomeOf(t, game, result))}${streak} ${origin}/daily/${day}`;
  return (
    <>
      <p>{(day === dayOf(shownAt) ? t.daily.streak : t.daily.streakThen)(result.streak)}</p>
      <CopyField t={t} id="daily-line" label={t.daily.lineLabel} value={line} />
    </>
  );
};

/** The board that this visitor can play from a day's table. */
function offerOf(t: Texts, { day, shownAt, stage }: DailyLeaderboardView): [href: string, text: string] {
  const isClosing = isDailyClosing(day, shownAt);
  if (day === dayOf(shownAt) || (isClosing && stage === "new")) return ["/daily", t.daily.playToday];
  return [`/daily/${day}`, isClosing && stage === "begun" ? t.daily.carryOn : t.daily.practise];
}

export const DailyLeaderboardPage: FC<{ viewer: Viewer; daily: DailyLeaderboardView }> = ({ viewer, daily }) => {
  const { t } = viewer;
  const { day, shownAt, page, streak } = daily;
  const [href, offer] = offerOf(t, daily);
  return (
    <Page viewer={viewer} title={t.daily.title(day)}>
      <div class="card wide">
        <h1>
          <WholeDates text={t.daily.title(day)} />
        </h1>
        <p class="actions">
          <a class="button primary" href={href}>
            {offer}
          </a>
          <a class="button" rel="nofollow" href={`/daily/${shiftDay(day, -1)}/scores`}>
            {t.daily.earlier}
          </a>
          {day < dayOf(shownAt) && (
            <a class="button" href={`/daily/${shiftDay(day, 1)}/scores`}>
              {t.daily.later}
            </a>
          )}
        </p>
        <TimeLeft t={t} day={day} now={shownAt} />
        {streak > 0 && <p>{t.daily.streak(streak)}</p>}
        {page.held && <HeldScores t={t} held={[page.held]} />}
        <Leaderboard t={t} label={t.daily.table} page={page} url={`/daily/${day}/scores`} />
        <small>{t.daily.honour}</small>
      </div>
    </Page>
  );
};
