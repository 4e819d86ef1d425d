import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { shiftDay } from "../../src/rules/calendar.ts";
import { FIRST_DAY, readLadderValue } from "../../src/rules/daily.ts";
import type { LadderView } from "../../src/services/daily/visible.ts";
import type { ScoreRow } from "../../src/services/scores/visible.ts";
import { HeldScores } from "../scores/held.tsx";
import { Pager, PlayerCell, urlFrom } from "../scores/leaderboard.tsx";
import { dayText, minutesAndSeconds } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import { More } from "../ui/parts.tsx";
import { RankCell, Table } from "../ui/table.tsx";
import { Pips } from "../ui/tiles.tsx";
import type { Viewer } from "../ui/viewer.ts";

interface Props {
  t: Texts;
  ladder: LadderView;
}

const urlOf = (week: string): string => `/daily/week?of=${week}`;

function nameOf(t: Texts, { isCurrent, week }: LadderView): string {
  return isCurrent ? t.scores.periods.week : t.daily.weekOf({ day: dayText(t, week, "short") });
}

const Row: FC<{ t: Texts; row: ScoreRow; rankUrl?: string }> = ({ t, row, rankUrl }) => {
  const { wins, ms } = readLadderValue(row.value);
  return (
    <tr aria-current={row.own ? "true" : undefined} class={rankUrl && "apart"}>
      <RankCell t={t} rank={row.rank} href={rankUrl} />
      <PlayerCell t={t} row={row} />
      <td>
        <Pips filled={wins} count={7} />
        <span class="spoken">{wins}</span>
      </td>
      <td>{minutesAndSeconds(t, ms / 1000, 3)}</td>
    </tr>
  );
};

/** `children` is a row to add from further down. */
export const LadderRows: FC<{ t: Texts; rows: readonly ScoreRow[]; children?: Child }> = ({ t, rows, children }) =>
  rows.length > 0 || children ? (
    <Table label={t.daily.ladder} columns={[t.scores.rank, t.scores.name, t.daily.ladderWins, t.daily.totalTime]}>
      {rows.map((row) => (
        <Row t={t} row={row} />
      ))}
      {children}
    </Table>
  ) : (
    <p>{t.daily.noLadder}</p>
  );

const LadderTable: FC<Props> = ({ t, ladder: { page, week } }) => (
  <LadderRows t={t} rows={page.rows}>
    {page.own && <Row t={t} row={page.own} rankUrl={urlFrom(urlOf(week), page.own.cursor)} />}
  </LadderRows>
);

/** Its first rows and the reader's own, to stand beside the board. */
export const LadderTop: FC<Props> = ({ t, ladder }) => (
  <section class="stack top ladder">
    <div class="titled">
      <h2>{nameOf(t, ladder)}</h2>
      <More href={ladder.isCurrent ? "/daily/week" : urlOf(ladder.week)}>{t.daily.ladder}</More>
    </div>
    <LadderTable t={t} ladder={ladder} />
  </section>
);

export const LadderPage: FC<{ viewer: Viewer; ladder: LadderView }> = ({ viewer, ladder }) => {
  const { t } = viewer;
  const { week, isCurrent, page, held } = ladder;
  return (
    <Page viewer={viewer} title={t.site.labelled({ label: t.daily.ladder, value: nameOf(t, ladder) })}>
      <div class="page wide ladder">
        <div class="titled">
          <div>
            <h1>{nameOf(t, ladder)}</h1>
            <small>{t.daily.ladderOrder}</small>
          </div>
          {!ladder.hasPlayedToday && (
            <a class="button primary" href="/daily">
              {t.daily.playToday}
            </a>
          )}
        </div>
        <HeldScores t={t} held={held} />
        <LadderTable t={t} ladder={ladder} />
        <Pager t={t} page={page} url={urlOf(week)} />
        <p class="actions">
          {shiftDay(week, -7) >= FIRST_DAY && (
            <a class="button" rel="nofollow" href={urlOf(shiftDay(week, -7))}>
              {t.daily.weekBefore}
            </a>
          )}
          {!isCurrent && (
            <a class="button" href={urlOf(shiftDay(week, 7))}>
              {t.daily.weekAfter}
            </a>
          )}
          <More href="/daily/calendar">{t.daily.calendar}</More>
        </p>
      </div>
    </Page>
  );
};
