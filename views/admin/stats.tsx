import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { dayOf, timeOfDay } from "../../src/rules/calendar.ts";
import type { DayCounts, StatsView } from "../../src/services/admin/visible.ts";
import { Details, TermList, WholeDates } from "../ui/parts.tsx";
import { Table } from "../ui/table.tsx";

/** The rest are folded away, so that a phone can reach what comes after them. */
const DAYS_IN_VIEW = 7;

const Days: FC<{ t: Texts; label: string; days: readonly DayCounts[] }> = ({ t: { stats: texts }, label, days }) => (
  <Table label={label} columns={[texts.day, texts.players, texts.returning, texts.games]}>
    {days.map(({ day, players, returning, games }) => (
      <tr>
        <th scope="row">
          <time>{day}</time>
        </th>
        <td>{players}</td>
        <td>{returning}</td>
        <td>{games}</td>
      </tr>
    ))}
  </Table>
);

export const Stats: FC<{ t: Texts; stats: StatsView }> = ({ t, stats }) => {
  const { days, countedSince, lastBackupAt } = stats;
  const texts = t.stats;
  const figures = [
    [texts.database, texts.megabytes(stats.databaseBytes)],
    [texts.room, texts.megabytes(stats.roomBytes)],
    [
      texts.lastBackup,
      lastBackupAt === null ? texts.noBackup : `${dayOf(lastBackupAt)} ${timeOfDay(lastBackupAt)} UTC`,
    ],
  ];
  return (
    <section class="page wide" id="stats">
      <h2>{texts.title}</h2>
      <Days t={t} label={texts.title} days={days.slice(0, DAYS_IN_VIEW)} />
      {days.length > DAYS_IN_VIEW && (
        <Details summary={texts.earlier}>
          <Days t={t} label={texts.earlier} days={days.slice(DAYS_IN_VIEW)} />
        </Details>
      )}
      <p>
        <small>
          {texts.meaning} <WholeDates text={countedSince ? texts.since(countedSince) : texts.notYet} />
        </small>
      </p>
      <TermList rows={figures} />
    </section>
  );
};
