import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { Metric } from "../../src/rules/scores.ts";
import type { Cursor, LeaderboardPage, ScoreRow } from "../../src/services/scores/visible.ts";
import { percent, speed, time } from "../ui/format.ts";
import { nameText, PlayerName } from "../ui/names.tsx";
import { DateOf } from "../ui/parts.tsx";
import { type Column, RankCell, Table, You } from "../ui/table.tsx";

const FIGURES = ["time", "bbbv", "speed", "efficiency", "date"] as const;
type Figure = (typeof FIGURES)[number];

/** A phone has room for two figures: the time, and the one that the table is sorted by. */
function classOf(figure: Figure, metric: Metric): string | undefined {
  if (figure === metric) return "sorted";
  return figure === "time" ? undefined : "minor";
}

export const PlayerCell: FC<{ t: Texts; row: ScoreRow }> = ({ t, row }) => (
  <th scope="row" class="player">
    <a href={`/players/${row.playerId}`}>
      <PlayerName t={t} name={row.name} />
    </a>{" "}
    {row.own && <You t={t} />}
  </th>
);

const TimeLink: FC<{ t: Texts; row: ScoreRow }> = ({ t, row }) => (
  <a href={`/games/${row.gameId}/replay`} rel="nofollow" title={t.replays.name}>
    {time(t, row.ms)}
  </a>
);

const RaceCell: FC<{ t: Texts; row: ScoreRow }> = ({ t, row }) => (
  <td class="to-race">
    <a
      class="button"
      rel="nofollow"
      href={`/?rival=${row.gameId}`}
      aria-label={t.rivals.raceWhom({ name: nameText(t, row.name) })}
    >
      {t.rivals.race}
    </a>
  </td>
);

const raceColumn = (t: Texts): Column => ({ text: t.rivals.race, isSpoken: true });

/** A short table of times. A daily's has no races, because its board may still be sealed. */
export const TopRows: FC<{ t: Texts; label: string; rows: readonly ScoreRow[]; hasRaces?: boolean }> = ({
  t,
  label,
  rows,
  hasRaces,
}) => (
  <Table label={label} columns={[t.scores.rank, t.scores.name, t.scores.time, ...(hasRaces ? [raceColumn(t)] : [])]}>
    {rows.map((row) => (
      <tr aria-current={row.own ? "true" : undefined}>
        <RankCell t={t} rank={row.rank} />
        <PlayerCell t={t} row={row} />
        <td class="sorted">
          <TimeLink t={t} row={row} />
        </td>
        {hasRaces && <RaceCell t={t} row={row} />}
      </tr>
    ))}
  </Table>
);

const Row: FC<{ t: Texts; row: ScoreRow; metric: Metric; rankUrl?: string; hasRace?: boolean }> = ({
  t,
  row,
  metric,
  rankUrl,
  hasRace,
}) => {
  const figures: Record<Figure, Child> = {
    time: <TimeLink t={t} row={row} />,
    bbbv: row.bbbv,
    speed: speed(t, row.bbbv, row.ms),
    efficiency: percent(t, row.bbbv, row.clicks),
    date: <DateOf t={t} day={row.day} />,
  };
  return (
    <tr aria-current={row.own ? "true" : undefined} class={rankUrl && "apart"}>
      <RankCell t={t} rank={row.rank} href={rankUrl} />
      <PlayerCell t={t} row={row} />
      {FIGURES.map((figure) => (
        <td class={classOf(figure, metric)}>{figures[figure]}</td>
      ))}
      {hasRace && <RaceCell t={t} row={row} />}
    </tr>
  );
};

/** The page of the table at `url` that begins with a row. */
export function urlFrom(url: string, { value, scoreId }: Cursor): string {
  return `${url}${url.includes("?") ? "&" : "?"}from=${value}_${scoreId}`;
}

export const Pager: FC<{ t: Texts; page: LeaderboardPage; url: string }> = ({ t: { scores }, page, url }) =>
  page.previous || page.next ? (
    <nav class="actions" aria-label={scores.pages}>
      {page.previous && (
        <a class="button" rel="prev" href={urlFrom(url, page.previous)}>
          {scores.previous}
        </a>
      )}
      {page.next && (
        <a class="button" rel="next" href={urlFrom(url, page.next)}>
          {scores.next}
        </a>
      )}
    </nav>
  ) : null;

interface Props {
  t: Texts;
  label: string;
  page: LeaderboardPage;
  /** The table's first page. */
  url: string;
  metric?: Metric;
  hasRaces?: boolean;
}

export const Leaderboard: FC<Props> = ({ t, label, page, url, metric = "time", hasRaces }) => {
  const { scores } = t;
  if (page.rows.length === 0 && !page.previous) return <p>{scores.empty}</p>;
  const order = metric === "time" ? "ascending" : "descending";
  const figures = FIGURES.map(
    (figure): Column => ({
      text: scores[figure],
      class: classOf(figure, metric),
      "aria-sort": figure === metric ? order : undefined,
    }),
  );
  return (
    <>
      <Table label={label} columns={[scores.rank, scores.name, ...figures, ...(hasRaces ? [raceColumn(t)] : [])]}>
        {page.rows.map((row) => (
          <Row t={t} row={row} metric={metric} hasRace={hasRaces} />
        ))}
        {page.own && (
          <Row t={t} row={page.own} metric={metric} hasRace={hasRaces} rankUrl={urlFrom(url, page.own.cursor)} />
        )}
      </Table>
      <Pager t={t} page={page} url={url} />
    </>
  );
};
