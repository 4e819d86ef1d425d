import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { LEVEL_CONTESTS } from "../../src/rules/scores.ts";
import { LEVELS } from "../../src/rules/size.ts";
import type { ChartView, ProfileView } from "../../src/services/players/visible.ts";
import { Streak } from "../daily/streak.tsx";
import { BadgeList } from "../scores/badges.tsx";
import { HeldScores } from "../scores/held.tsx";
import { dayText, numberText, percent, time } from "../ui/format.ts";
import { boardName, levelNameAmong, nameText } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import { More, Tabs } from "../ui/parts.tsx";
import { ReportLink } from "../ui/report-link.tsx";
import { Chip, TileLink } from "../ui/tiles.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { Account, Done } from "./account.tsx";
import { Chart, FEWEST_CHARTED } from "./chart.tsx";
import { GameList } from "./game-list.tsx";
import { TitledTable } from "./tables.tsx";

interface Props {
  t: Texts;
  profile: ProfileView;
}

/** The names of the categories of totals, in the order in which they are listed. */
function categoryNames(t: Texts): Map<string, string> {
  const levels = LEVEL_CONTESTS.map(
    ({ contest, level, mode }) => [contest, boardName(t, LEVELS[level], mode)] as const,
  );
  return new Map([["all", t.players.all], ...levels, ["custom", t.site.custom], ...Object.entries(t.players.kinds)]);
}

const Bests: FC<Props> = ({ t, profile }) => (
  <dl class="figures bests">
    {profile.bests.map(({ level, mode, ms, gameId, rank }) => (
      <div>
        <dt>{levelNameAmong(t, { level, mode }, profile.bests)}</dt>
        <dd>
          <a href={`/games/${gameId}/replay`} rel="nofollow" title={t.replays.name}>
            {time(t, ms)}
          </a>{" "}
          {rank !== null && <More href={`/scores?level=${level}&mode=${mode}`}>{t.scores.place({ rank })}</More>}
        </dd>
      </div>
    ))}
  </dl>
);

const Totals: FC<Props> = ({ t, profile }) => (
  <TitledTable
    title={t.players.totals}
    columns={[
      t.players.board,
      t.players.played,
      t.progress.wins,
      t.players.winRate,
      t.players.streak,
      t.players.bestStreak,
    ]}
    rows={[...categoryNames(t)].flatMap(([category, name]) =>
      profile.totals
        .filter((total) => total.category === category)
        // The daily's streak is one of days, as it is at the top of the page.
        .map((total) =>
          category === "daily"
            ? { ...total, streak: profile.dailyStreak.days, bestStreak: profile.dailyStreak.longest }
            : total,
        )
        .map(({ played, won, streak, bestStreak }) => [
          name,
          numberText(t, played),
          numberText(t, won),
          percent(t, won, played),
          streak,
          bestStreak,
        ]),
    )}
  />
);

/** It says how much faster the latest few wins are than the first few, if they are. */
function headingOfChart(t: Texts, { wins }: ChartView): string {
  const meanOf = (some: typeof wins): number => some.reduce((sum, { ms }) => sum + ms, 0) / some.length;
  const gain = meanOf(wins.slice(0, FEWEST_CHARTED)) - meanOf(wins.slice(-FEWEST_CHARTED));
  if (wins.length < 2 * FEWEST_CHARTED || gain < 100) return t.players.chart;
  return t.players.faster({
    gain: time(t, gain, 1),
    day: dayText(t, wins[0].day, "short"),
  });
}

const Times: FC<Props> = ({ t, profile: { chart, bests, own } }) =>
  chart &&
  (own || chart.wins.length >= FEWEST_CHARTED) && (
    <section id="chart" class="stack">
      <h2>{headingOfChart(t, chart)}</h2>
      {bests.length > 1 && (
        <Tabs
          label={t.players.board}
          choices={bests.map(({ contest, level, mode }) => ({
            href: `?chart=${contest}#chart`,
            text: levelNameAmong(t, { level, mode }, bests),
            current: contest === chart.contest,
          }))}
        />
      )}
      <Chart t={t} measure="time" points={chart.wins.map(({ ms, day }) => ({ value: ms / 1000, day }))} />
    </section>
  );

const Header: FC<{ t: Texts; profile: ProfileView | null }> = ({ t, profile }) => {
  const wins = profile?.totals.find(({ category }) => category === "all")?.won;
  return (
    <div class="row person">
      {profile ? (
        <Chip tone="accent">{[...nameText(t, profile.name)][0].toUpperCase()}</Chip>
      ) : (
        <Chip tone="accent" icon="user-round" />
      )}
      <div class="caption">
        <h1>
          <bdi>{profile ? nameText(t, profile.name) : t.site.sections.you}</bdi>
        </h1>
        {wins !== undefined && <small>{t.players.wins({ count: wins })}</small>}
      </div>
    </div>
  );
};

const History: FC<Props> = ({ t, profile }) => (
  <>
    <HeldScores t={t} held={profile.held} />
    {profile.totals.length > 0 && (
      <div class="columns standing">
        <Times t={t} profile={profile} />
        <section class="stack">
          <Totals t={t} profile={profile} />
          {profile.own && (
            <TileLink href="/me/progress" title={t.progress.title} note={t.progress.gives}>
              <Chip icon="target" />
            </TileLink>
          )}
        </section>
      </div>
    )}
    {(profile.totals.length > 0 || profile.badges.length > 0) && (
      <BadgeList t={t} badges={profile.badges} isOwn={profile.own} />
    )}
    {profile.recent.length > 0 && (
      <section class="stack">
        <div class="titled">
          <h2>{t.players.recent}</h2>
          {profile.own && <More href="/me/games">{t.progress.history}</More>}
        </div>
        <GameList t={t} games={profile.recent} />
      </section>
    )}
  </>
);

/** `profile` is null for a visitor of whom nothing is stored. */
export const ProfilePage: FC<{ viewer: Viewer; profile: ProfileView | null; done?: string }> = ({
  viewer,
  profile,
  done,
}) => {
  const { t } = viewer;
  const isOwn = profile?.own !== false;
  return (
    <Page
      viewer={viewer}
      title={profile ? nameText(t, profile.name) : t.site.sections.you}
      section={isOwn ? "you" : undefined}
    >
      <div class="page full">
        <div class="titled summary">
          <Header t={t} profile={profile} />
          {profile && profile.bests.length > 0 && <Bests t={t} profile={profile} />}
          {profile && <Streak t={t} streak={profile.dailyStreak} isOwn={isOwn} />}
        </div>
        <Done t={t} profile={profile} done={done} />
        {profile && profile.puzzleStreak > 0 && (
          <More href="/learn/streak">{t.streak.best({ best: profile.puzzleStreak })}</More>
        )}
        {isOwn && !profile?.totals.length && (
          <p class="actions">
            {t.players.newcomer}
            <a class="button primary" href="/">
              {t.site.play}
            </a>
          </p>
        )}
        {profile && <History t={t} profile={profile} />}
        {profile?.own === false ? (
          <ReportLink t={t} path={`/players/${profile.id}`} />
        ) : (
          <Account viewer={viewer} profile={profile} />
        )}
      </div>
    </Page>
  );
};
