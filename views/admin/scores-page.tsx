import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { MINUTE_MS, minuteOf, SCORE_STATES } from "../../src/rules/admin.ts";
import { shiftDay } from "../../src/rules/calendar.ts";
import { dailyContest } from "../../src/rules/daily.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { LEVEL_CONTESTS, METRICS, PERIODS } from "../../src/rules/scores.ts";
import type { PlayerRow, ScoresView } from "../../src/services/admin/visible.ts";
import { listText, minuteText } from "../ui/format.ts";
import { Details, Select, Tabs } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { type Desk, Frame } from "./frame.tsx";
import { batchFields, scoresUrl } from "./links.ts";
import { ActForm, contestName, Older, PlayerEntry, ScoreEntry } from "./rows.tsx";

const DAILIES_OFFERED = 7;

interface Props {
  t: Texts;
  view: ScoresView;
}

const TopForm: FC<Props> = ({ t, view: { query, today } }) => {
  const dailies = Array.from({ length: DAILIES_OFFERED }, (_, ago) => dailyContest(shiftDay(today, -ago)));
  const tables = [...LEVEL_CONTESTS.map(({ contest }) => contest), ...dailies].map((each) => [
    each,
    contestName(t, each),
  ]);
  const periods = PERIODS.map((each) => [each, t.scores.periods[each]]);
  return (
    <Details summary={t.admin.top} open={query.table !== undefined}>
      <form class="actions fields" action="/admin/scores">
        <Select class="stack" label={t.admin.table} name="table" chosen={query.table} options={tables} />
        <Select class="stack" label={t.scores.period} name="period" chosen={query.period ?? "all"} options={periods} />
        <Select
          class="stack"
          label={t.scores.order}
          name="metric"
          chosen={query.metric}
          options={METRICS.map((each) => [each, t.scores[each]])}
        />
        <button type="submit">{t.admin.show}</button>
      </form>
    </Details>
  );
};

const SpanForm: FC<Props> = ({ t, view: { query, now } }) => {
  const { source, from = now - 60 * MINUTE_MS, to = now } = query;
  return (
    <Details summary={t.admin.span} open={query.from !== undefined}>
      <form class="actions fields" action="/admin/scores">
        {source && <input type="hidden" name="source" value={source} />}
        {(["from", "to"] as const).map((name) => (
          <label class="stack">
            {t.admin[name]}
            <input type="datetime-local" name={name} value={minuteOf({ from, to }[name])} required />
          </label>
        ))}
        <button type="submit">{t.admin.show}</button>
      </form>
    </Details>
  );
};

const Batch: FC<{ viewer: Viewer; view: ScoresView }> = ({ viewer, view: { query, batch } }) => {
  if (!batch) return null;
  const { t } = viewer;
  const { admin } = t;
  const { source, from, to } = query;
  const span = from !== undefined && to !== undefined && `${minuteText(t, from)} – ${minuteText(t, to)}`;
  return (
    <section class="page wide">
      <h2>
        {listText(
          t,
          [source && admin.source({ source }), span].filter((part) => typeof part === "string"),
        )}
      </h2>
      <p>{admin[batch.wins === LIMITS.countedWins ? "batchOrMore" : "batch"]({ wins: batch.wins })}</p>
      <ActForm
        viewer={viewer}
        fields={batchFields(query)}
        kinds={["hide", batch.blocked ? "unblock" : "block", "approve", "restore"]}
        labels={admin.allActs}
      />
      <small>{admin.blockText({ days: LIMITS.blockDays })}</small>
    </section>
  );
};

const PlayerCard: FC<{ viewer: Viewer; player: PlayerRow }> = ({ viewer, player }) => (
  <section class="page wide">
    <h2>{viewer.t.admin.tabs.players}</h2>
    <PlayerEntry viewer={viewer} player={player} />
    <Details summary={viewer.t.admin.acts.delete}>
      {/* This page goes with the player. */}
      <ActForm viewer={{ ...viewer, here: "/admin/players" }} fields={{ player: player.id }} kinds={["delete"]}>
        <label>
          <input type="checkbox" name="confirm" value="yes" required />
          {viewer.t.admin.deleteConfirm}
        </label>
      </ActForm>
    </Details>
  </section>
);

export const ScoresPage: FC<Desk & { view: ScoresView }> = ({ view, ...desk }) => {
  const { viewer } = desk;
  const { t } = viewer;
  const { query, scores, player } = view;
  const choices = [undefined, ...SCORE_STATES].map((state) => ({
    href: scoresUrl({ ...batchFields(query), player: query.player, state }),
    text: state ? t.admin.states[state] : t.admin.latest,
    current: state === query.state && !query.table && !query.game,
  }));
  return (
    <Frame {...desk} tab="scores">
      <Batch viewer={viewer} view={view} />
      {player && <PlayerCard viewer={viewer} player={player} />}
      <section class="page wide">
        <h2>{t.admin.tabs.scores}</h2>
        <div class="actions">
          <Tabs label={t.admin.show} choices={choices} />
        </div>
        <TopForm t={t} view={view} />
        <SpanForm t={t} view={view} />
        {scores.rows.length === 0 && <p>{t.admin.nothing}</p>}
        {scores.rows.map((score) => (
          <ScoreEntry viewer={viewer} score={score} />
        ))}
        <Older viewer={viewer} next={scores.next} />
      </section>
    </Frame>
  );
};
