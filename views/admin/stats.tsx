import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { DayCounts, StatsView } from "../../src/services/admin/visible.ts";
import { dayText, megabytes, minuteText, numberText } from "../ui/format.ts";
import { DateOf, Details, TermList } from "../ui/parts.tsx";
import { Table } from "../ui/table.tsx";

/** The rest are folded away, so that a phone can reach what comes after them. */
const DAYS_IN_VIEW = 7;

const Days: FC<{ t: Texts; label: string; days: readonly DayCounts[] }> = ({ t, label, days }) => (
  <Table label={label} columns={[t.stats.day, t.stats.players, t.stats.returning, t.stats.games]}>
    {days.map(({ day, players, returning, games }) => (
      <tr>
        <th scope="row">
          <DateOf t={t} day={day} />
        </th>
        <td>{numberText(t, players)}</td>
        <td>{numberText(t, returning)}</td>
        <td>{numberText(t, games)}</td>
      </tr>
    ))}
  </Table>
);

export const Stats: FC<{ t: Texts; stats: StatsView }> = ({ t, stats }) => {
  const { days, countedSince, lastBackupAt } = stats;
  const texts = t.stats;
  const figures = [
    [texts.database, megabytes(t, stats.databaseBytes)],
    [texts.room, megabytes(t, stats.roomBytes)],
    [texts.lastBackup, lastBackupAt === null ? texts.noBackup : `${minuteText(t, lastBackupAt)} UTC`],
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
          {texts.meaning} {countedSince ? texts.since({ day: dayText(t, countedSince) }) : texts.notYet}
        </small>
      </p>
      <TermList rows={figures} />
    </section>
  );
};
