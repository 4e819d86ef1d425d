import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { dayOf } from "../../src/rules/calendar.ts";
import { isDailyClosing, shiftDay } from "../../src/rules/daily.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import type { ClosingGame, DailyLeaderboardView } from "../../src/services/daily/visible.ts";
import type { GameView } from "../../src/services/play/visible.ts";
import { HeldScores } from "../scores/held.tsx";
import { Leaderboard } from "../scores/leaderboard.tsx";
import { dayText } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import { More, type Swap, WholeDates } from "../ui/parts.tsx";
import { Caption } from "../ui/tiles.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { Streak } from "./streak.tsx";
import { closesIn, TimeLeft } from "./time-left.tsx";

export const ClosingBanner: FC<{ t: Texts; game: ClosingGame; now: number }> = ({ t, game, now }) => (
  <p class="banner">
    {t.daily.yoursCloses(closesIn(t, game.day, now))}{" "}
    <a class="button primary" href={`/games/${game.id}`}>
      {t.daily.carryOn}
    </a>
  </p>
);

/** It is drawn again when the game ends, so that the time left is still true. */
export const DailyPanel: FC<{ t: Texts; game: GameView; swap?: Swap }> = ({ t, game, swap }) => {
  const { day, shownAt } = game;
  if (!day) return null;
  return (
    <div id="daily" class="panel" hx-swap-oob={swap}>
      {!game.result && game.role === "player" && traitsOf(game).contest === "day" && (
        <Caption title={t.daily.intro} note={t.daily.howToStart} />
      )}
      <TimeLeft t={t} day={day} now={shownAt} />
      <p class="links">
        {day < dayOf(shownAt) && <More href="/daily">{t.daily.playToday}</More>}
        <More href={`/daily/${day}/scores`}>{t.daily.table}</More>
        <More href={`/daily/${shiftDay(day, -1)}/scores`}>{t.daily.pastDays}</More>
      </p>
    </div>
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
      <div class="page wide">
        <div class="titled">
          <div>
            <h1>{dayText(t, day, "long")}</h1>
            <small>
              <WholeDates text={t.daily.title(day)} />
            </small>
          </div>
          <a class="button primary" href={href}>
            {offer}
          </a>
        </div>
        <Streak t={t} days={streak} />
        {page.held && <HeldScores t={t} held={[page.held]} />}
        <Leaderboard t={t} label={t.daily.table} page={page} url={`/daily/${day}/scores`} />
        <div class="titled">
          <p class="actions">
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
        </div>
      </div>
    </Page>
  );
};
