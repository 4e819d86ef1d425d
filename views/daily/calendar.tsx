import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { daysFrom, monthOf, shiftDay, weekdayOf, weekOf } from "../../src/rules/calendar.ts";
import { type DayResult, FIRST_DAY } from "../../src/rules/daily.ts";
import type { DailyStage, DayView, MonthView, StreakView } from "../../src/services/daily/visible.ts";
import { dayText, time } from "../ui/format.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { gradedDay } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import { Details, More } from "../ui/parts.tsx";
import { Table } from "../ui/table.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { Streak } from "./streak.tsx";

const ICONS: Partial<Record<DayResult, IconName>> = { ranked: "star", cleared: "check" };
const GRADES = ["gentle", "tricky", "hard"] as const;
const RESULTS = ["ranked", "cleared", "missed"] as const;

interface Props {
  t: Texts;
  month: MonthView;
}

const boardUrl = (day: string, today: string): string => (day === today ? "/daily" : `/daily/${day}`);

function resultText(t: Texts, { result, isOpen }: Omit<DayView, "day">): string | null {
  return result === "missed" && isOpen ? t.daily.notYet : result && t.daily.results[result];
}

const Day: FC<{ t: Texts; today: string; view: DayView }> = ({ t, today, view }) => {
  const { day, result, isOpen, grade } = view;
  const [number, icon] = [Number(day.slice(-2)), result && ICONS[result]];
  const [date, outcome] = [gradedDay(t, dayText(t, day, "long"), grade), resultText(t, view)];
  const label = outcome ? t.site.labelled({ label: date, value: outcome }) : date;
  return (
    <li
      data-day={day}
      data-grade={grade ?? undefined}
      data-result={result ?? undefined}
      class={isOpen ? "in-time" : undefined}
    >
      {day > today ? (
        <span>{number}</span>
      ) : (
        <a
          href={boardUrl(day, today)}
          rel="nofollow"
          aria-label={label}
          aria-current={day === today ? "date" : undefined}
        >
          {number}
          {icon && <Icon name={icon} />}
        </a>
      )}
    </li>
  );
};

const MonthLink: FC<{ month: string; label: string; icon: IconName }> = ({ month, label, icon }) => (
  <a class="button quiet" href={`/daily/calendar?month=${month}`} rel="nofollow">
    <Icon name={icon} />
    <span class="spoken">{label}</span>
  </a>
);

export const Month: FC<Props> = ({ t, month: { days, today } }) => {
  const first = days[0].day;
  const next = shiftDay(first, days.length);
  return (
    <section class="calendar">
      <div class="titled">
        <h2>{dayText(t, first, "month")}</h2>
        <p>
          {first > FIRST_DAY && (
            <MonthLink month={monthOf(shiftDay(first, -1))} label={t.daily.monthBefore} icon="chevron-left" />
          )}
          {next <= today && <MonthLink month={monthOf(next)} label={t.daily.monthAfter} icon="chevron-right" />}
        </p>
      </div>
      <p class="weekdays" aria-hidden="true">
        {daysFrom(weekOf(first), 7).map((day) => (
          <small>{dayText(t, day, "initial")}</small>
        ))}
      </p>
      <ol data-weekday={weekdayOf(first)}>
        {days.map((view) => (
          <Day t={t} today={today} view={view} />
        ))}
      </ol>
      <p class="calendar-key" aria-hidden="true">
        {RESULTS.map((result) => {
          const icon = ICONS[result];
          return (
            <small class={result}>
              <span>{icon && <Icon name={icon} />}</span>
              {t.daily.results[result]}
            </small>
          );
        })}
        {GRADES.map((grade) => (
          <small>
            <span data-grade={grade} />
            {t.daily.grades[grade]}
          </small>
        ))}
      </p>
    </section>
  );
};

const DayList: FC<Props> = ({ t, month: { days, today } }) => (
  <Table label={t.daily.eachDay} columns={[t.scores.date, t.players.result, t.daily.table]}>
    {days
      .filter(({ day }) => day <= today)
      .reverse()
      .map(({ day, ...view }) => (
        <tr>
          <th scope="row">
            <a href={boardUrl(day, today)} rel="nofollow">
              {gradedDay(t, dayText(t, day, "short"), view.grade)}
            </a>
          </th>
          <td>{view.ms === undefined ? resultText(t, view) : time(t, view.ms)}</td>
          <td>
            <a
              href={`/daily/${day}/scores`}
              rel="nofollow"
              aria-label={t.site.labelled({ label: t.daily.tableOfDay, value: dayText(t, day, "short") })}
            >
              {t.daily.tableOfDay}
            </a>
          </td>
        </tr>
      ))}
  </Table>
);

export const CalendarPage: FC<{ viewer: Viewer; month: MonthView; streak: StreakView; todayStage: DailyStage }> = ({
  viewer,
  month,
  streak,
  todayStage,
}) => {
  const { t } = viewer;
  return (
    <Page
      viewer={viewer}
      title={t.site.labelled({ label: t.daily.calendar, value: dayText(t, month.days[0].day, "month") })}
    >
      <div class="page">
        <div class="titled">
          <h1>{t.daily.calendar}</h1>
          {todayStage !== "finished" && (
            <a class="button primary" href="/daily">
              {t.daily.playToday}
            </a>
          )}
        </div>
        <Streak t={t} streak={streak} />
        <Month t={t} month={month} />
        <Details summary={t.daily.eachDay}>
          <DayList t={t} month={month} />
        </Details>
        <More href="/daily/week">{t.daily.ladder}</More>
      </div>
    </Page>
  );
};
