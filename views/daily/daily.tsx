import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { monthOf, shiftDay } from "../../src/rules/calendar.ts";
import { FIRST_DAY, isClosing } from "../../src/rules/daily.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import type { ClosingGame, DailyLeaderboardView, DailyOverview } from "../../src/services/daily/visible.ts";
import type { GameView } from "../../src/services/games/visible.ts";
import { HeldScores } from "../scores/held.tsx";
import { Leaderboard } from "../scores/leaderboard.tsx";
import { dayText } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import type { Swap } from "../ui/parts.tsx";
import { DateOf, More, withElement } from "../ui/parts.tsx";
import { Caption } from "../ui/tiles.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { Month } from "./calendar.tsx";
import { LadderTop } from "./ladder.tsx";
import { Streak } from "./streak.tsx";
import { TimeLeft, timeLeft } from "./time-left.tsx";

export const ClosingBanner: FC<{ t: Texts; game: ClosingGame }> = ({ t, game }) => (
  <p class="banner">
    {t.daily.yoursCloses({ left: timeLeft(t, game.closesInMs) })}{" "}
    <a class="button primary" href={`/games/${game.id}`}>
      {game.finished ? t.daily.saveTheDay : t.daily.carryOn}
    </a>
  </p>
);

interface Props {
  t: Texts;
  game: GameView;
  swap?: Swap;
}

/** It is drawn again when the game ends. It then asks for the overview, so that the result need not wait for that. */
export const DailyNews: FC<Props> = ({ t, game, swap }) => {
  const { dayClock: clock, result } = game;
  if (!clock) return null;
  const isPlayer = game.role === "player";
  return (
    <div id="daily-news" class="stack" hx-swap-oob={swap}>
      {!result && isPlayer && traitsOf(game).contest === "day" && (
        <Caption title={t.daily.intro} note={t.daily.howToStart} />
      )}
      <p>
        {result?.daily && !result.ranked && <small>{t.daily.rankedWins({ count: result.daily.rankedWins })} </small>}
        <TimeLeft t={t} clock={clock} />
      </p>
      <p class="links">
        {clock.day < clock.today && <More href="/daily">{t.daily.playToday}</More>}
        <More href={`/daily/${clock.day}/scores`}>{t.daily.table}</More>
        <More href={`/daily/calendar?month=${monthOf(clock.day)}`}>{t.daily.calendar}</More>
      </p>
      {swap && isPlayer && <span hidden hx-get={`/games/${game.id}/overview`} hx-trigger="load" hx-swap="none" />}
    </div>
  );
};

export const Overview: FC<Props & { overview: DailyOverview }> = ({ t, game, overview, swap }) => (
  <div id="overview" class="stack overview" hx-swap-oob={swap}>
    {overview.isStranger && !game.id && (
      <p class="played-before">
        <a href="/identity">{t.players.playedBefore}</a>
      </p>
    )}
    {!game.result?.daily?.streak && <Streak t={t} streak={overview.streak} />}
    <Month t={t} month={overview.month} />
    <LadderTop t={t} ladder={overview.ladder} />
  </div>
);

export const DailyPanel: FC<Props & { overview?: DailyOverview }> = ({ t, game, overview }) =>
  game.dayClock && (
    <div id="daily" class="panel">
      <DailyNews t={t} game={game} />
      {overview && <Overview t={t} game={game} overview={overview} />}
    </div>
  );

/** The board that this visitor can play from a day's table. */
function offerOf(t: Texts, { clock, stage, todayStage }: DailyLeaderboardView): [href?: string, text?: string] {
  if (clock.day === clock.today || (isClosing(clock) && stage === "new"))
    return todayStage === "finished" ? [] : ["/daily", todayStage === "begun" ? t.daily.carryOn : t.daily.playToday];
  return [`/daily/${clock.day}`, isClosing(clock) && stage === "begun" ? t.daily.carryOn : t.daily.practise];
}

export const DailyLeaderboardPage: FC<{ viewer: Viewer; daily: DailyLeaderboardView }> = ({ viewer, daily }) => {
  const { t } = viewer;
  const { clock, page, streak } = daily;
  const { day } = clock;
  const [href, offer] = offerOf(t, daily);
  return (
    <Page viewer={viewer} title={t.daily.title({ day: dayText(t, day) })}>
      <div class="page wide">
        <div class="titled">
          <div>
            <h1>{dayText(t, day, "long")}</h1>
            <small>{withElement((slot) => t.daily.title({ day: slot }), <DateOf t={t} day={day} />)}</small>
          </div>
          {href && (
            <a class="button primary" href={href}>
              {offer}
            </a>
          )}
        </div>
        <Streak t={t} streak={streak} />
        {page.held && <HeldScores t={t} held={[page.held]} />}
        <Leaderboard t={t} label={t.daily.table} page={page} url={`/daily/${day}/scores`} />
        <div class="titled">
          <p class="actions">
            {day > FIRST_DAY && (
              <a class="button" rel="nofollow" href={`/daily/${shiftDay(day, -1)}/scores`}>
                {t.daily.earlier}
              </a>
            )}
            {day < clock.today && (
              <a class="button" href={`/daily/${shiftDay(day, 1)}/scores`}>
                {t.daily.later}
              </a>
            )}
            <More href={`/daily/week?of=${day}`}>{t.daily.ladder}</More>
          </p>
          <TimeLeft t={t} clock={clock} />
        </div>
      </div>
    </Page>
  );
};
