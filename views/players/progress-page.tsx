import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { type Coaching, LOSS_CAUSES, recentAverages, trendOf } from "../../src/rules/progress.ts";
import { speedOf } from "../../src/rules/ranking.ts";
import type { ProgressView } from "../../src/services/players/visible.ts";
import { fixed, percent, speed, time } from "../ui/format.ts";
import { levelNameAmong } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import { FigureList, Tabs } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { Chart } from "./chart.tsx";
import { TitledTable } from "./tables.tsx";

interface Props {
  t: Texts;
  progress: ProgressView;
}

/** The words of some advice, its reason, and where it leads. */
function adviceOf(t: Texts, coaching: Coaching): [string, string, href: string, action: string] {
  const words = t.progress;
  const { because } = words;
  switch (coaching.reason) {
    case "losses": {
      const { lesson, count, isDone } = coaching;
      return [
        words.advice[lesson],
        because.losses({ count }),
        `/learn/${lesson}`,
        isDone ? words.again : words.toLesson,
      ];
    }
    case "clicks":
      return [
        words.advice.chords,
        because.clicks({ efficiency: percent(t, coaching.efficiency) }),
        "/learn/chords",
        words.toLesson,
      ];
    case "time":
      return [words.seeTheTime, because.time, "/me/games?result=won", words.toWins];
    case "tooLittle":
      return [words.tooLittle, because.tooLittle, "/learn", words.toLessons];
  }
}

const Advice: FC<Props> = ({ t, progress: { coaching } }) => {
  const [advice, reason, href, action] = adviceOf(t, coaching);
  return (
    <>
      <h2>{t.progress.workOn}</h2>
      <p class="lead">{advice}</p>
      <p id="reason">{reason}</p>
      <p class="actions in-reach">
        <a class="button primary" href={href}>
          {action}
        </a>
        <a class="button" href="/learn/drills">
          {t.progress.toDrills}
        </a>
      </p>
    </>
  );
};

const Losses: FC<Props> = ({ t, progress: { losses } }) => {
  const count = LOSS_CAUSES.reduce((sum, cause) => sum + losses[cause], 0);
  return count === 0 ? null : (
    <>
      <h2>{t.progress.losses({ count })}</h2>
      <FigureList figures={LOSS_CAUSES.map((cause) => [t.progress.causes[cause], percent(t, losses[cause], count)])} />
      <small>{t.progress.causesMean}</small>
    </>
  );
};

const Speed: FC<Props> = ({ t, progress: { runs } }) => {
  const trend = trendOf(runs);
  return (
    <>
      <h2>{t.progress.trendOfSpeed}</h2>
      {trend && (
        <p>
          {t.progress.trend({
            count: trend.count,
            latest: fixed(t, trend.latest, 2),
            before: fixed(t, trend.before, 2),
          })}
        </p>
      )}
      <Chart t={t} measure="speed" points={runs.map(({ bbbv, ms, day }) => ({ value: speedOf(bbbv, ms) ?? 0, day }))} />
      <small>
        {t.progress.runsMean} {t.progress.bbbvMeans}
      </small>
    </>
  );
};

const Times: FC<Props> = ({ t, progress: { wins, bests } }) => {
  if (wins.length === 0) return <p>{t.progress.noWins}</p>;
  return (
    <>
      <TitledTable
        title={t.progress.averages}
        columns={[t.progress.wins, t.scores.time, t.scores.speed, t.scores.efficiency]}
        rows={recentAverages(wins).map((average) => [
          t.progress.last({ wins: average.wins }),
          time(t, average.ms),
          fixed(t, average.speed, 2),
          percent(t, average.efficiency),
        ])}
      />
      <TitledTable
        title={t.progress.bestByBbbv}
        columns={[t.scores.bbbv, t.scores.time, t.scores.speed]}
        rows={bests.map(({ bbbv, ms, gameId }) => [
          bbbv,
          <a href={`/games/${gameId}/replay`}>{time(t, ms)}</a>,
          speed(t, bbbv, ms),
        ])}
      />
    </>
  );
};

export const ProgressPage: FC<{ viewer: Viewer; progress: ProgressView | null }> = ({ viewer, progress }) => {
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={t.progress.title}>
      <div class="page wide">
        <h1>{t.progress.title}</h1>
        {progress ? (
          <>
            <div class="actions">
              <Tabs
                label={t.players.board}
                choices={progress.contests.map(({ contest, level, mode }) => ({
                  href: `/me/progress?${new URLSearchParams({ level, mode })}`,
                  text: levelNameAmong(t, { level, mode }, progress.contests),
                  current: contest === progress.contest,
                }))}
              />
            </div>
            {!progress.isComplete && <p>{t.progress.stillStudying}</p>}
            {progress.recent.games > 0 && (
              <p>{t.progress.recentGames({ won: progress.recent.won, games: progress.recent.games })}</p>
            )}
            <Advice t={t} progress={progress} />
            <Losses t={t} progress={progress} />
            <Speed t={t} progress={progress} />
            <Times t={t} progress={progress} />
          </>
        ) : (
          <p class="actions">
            {t.progress.nothingYet}
            <a class="button primary" href="/">
              {t.site.play}
            </a>
          </p>
        )}
      </div>
    </Page>
  );
};
