import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { LEVEL_CONTESTS } from "../../src/rules/scores.ts";
import { LEVELS } from "../../src/rules/size.ts";
import type { ProfileView } from "../../src/services/players/visible.ts";
import type { RoomSummary } from "../../src/services/rooms/visible.ts";
import { ReportLink } from "../admin/report-page.tsx";
import { OwnRooms } from "../rooms/entering.tsx";
import { HeldScores } from "../scores/held.tsx";
import { boardName, percent, time } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import { Tabs } from "../ui/parts.tsx";
import { You } from "../ui/table.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { Account, Done } from "./account.tsx";
import { Chart } from "./chart.tsx";
import { GameList, TitledTable } from "./tables.tsx";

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
  <TitledTable
    title={t.players.bests}
    columns={[t.players.board, t.scores.time, t.scores.rank]}
    rows={profile.bests.map(({ level, mode, ms, gameId, rank }) => [
      <a href={`/scores?level=${level}&mode=${mode}`}>{boardName(t, LEVELS[level], mode)}</a>,
      <a href={`/games/${gameId}/replay`}>{time(t, ms)}</a>,
      rank,
    ])}
  />
);

const Totals: FC<Props> = ({ t, profile }) => (
  <TitledTable
    title={t.players.totals}
    columns={[t.players.board, t.players.played, t.play.won, t.players.winRate, t.players.streak, t.players.bestStreak]}
    rows={[...categoryNames(t)].flatMap(([category, name]) =>
      profile.totals
        .filter((total) => total.category === category)
        .map(({ played, won, streak, bestStreak }) => [name, played, won, percent(won, played), streak, bestStreak]),
    )}
  />
);

const TimesChart: FC<Props> = ({ t, profile: { chart, bests } }) =>
  chart && (
    <>
      <h2 id="chart">{t.players.chart}</h2>
      <div class="pickers">
        <Tabs
          label={t.players.board}
          choices={bests.map(({ contest, level, mode }) => ({
            href: `?chart=${contest}#chart`,
            text: boardName(t, LEVELS[level], mode),
            current: contest === chart.contest,
          }))}
        />
      </div>
      <Chart t={t} measure="time" wins={chart.wins.map(({ ms, at }) => ({ value: ms / 1000, at }))} />
    </>
  );

/** `profile` is null for a visitor of whom nothing is stored. */
export const ProfilePage: FC<{
  viewer: Viewer;
  profile: ProfileView | null;
  rooms: readonly RoomSummary[];
  done?: string;
}> = ({ viewer, rooms, profile, done }) => {
  const { t } = viewer;
  return (
    <Page viewer={viewer} title={profile?.name ?? t.players.you} unlisted>
      <div class="card wide">
        <h1>
          <bdi>{profile?.name ?? t.players.you}</bdi> {profile?.own && <You t={t} />}
        </h1>
        <Done t={t} profile={profile} done={done} />
        {!profile?.totals.length && profile?.own !== false && <p>{t.players.newcomer}</p>}
        {profile && (
          <>
            {profile.dailyStreak > 0 && (
              <p>
                <a href="/daily">{t.daily.name}</a> · {t.daily.streak(profile.dailyStreak)}
              </p>
            )}
            {profile.own && (
              <p class="actions">
                <a class="button primary" href="/me/progress">
                  {t.progress.title}
                </a>
                <a class="button" href="/me/games">
                  {t.progress.history}
                </a>
              </p>
            )}
            <OwnRooms t={t} rooms={rooms} />
            <Bests t={t} profile={profile} />
            <HeldScores t={t} held={profile.held} />
            <Totals t={t} profile={profile} />
            <TimesChart t={t} profile={profile} />
            <GameList t={t} title={t.players.recent} games={profile.recent} />
            {!profile.own && <ReportLink t={t} path={`/players/${profile.id}`} />}
          </>
        )}
      </div>
      {profile?.own !== false && (
        <p class="card wide">
          <a href="/import">{t.replays.import.title}</a>
        </p>
      )}
      {profile?.own !== false && <Account viewer={viewer} profile={profile} />}
    </Page>
  );
};
