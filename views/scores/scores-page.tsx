import type { FC } from "hono/jsx";
import { METRICS, PERIODS } from "../../src/rules/scores.ts";
import { LEVEL_NAMES, LEVELS, MODES } from "../../src/rules/size.ts";
import type { LeaderboardChoice, LeaderboardPage } from "../../src/services/scores/visible.ts";
import { newGameUrl } from "../play/links.ts";
import { boardName } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import { type Choice, Details, More, Tabs } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { HeldScores } from "./held.tsx";
import { Leaderboard } from "./leaderboard.tsx";

export function leaderboardUrl({ level, mode, period, metric, noFlag }: LeaderboardChoice): string {
  return `/scores?${new URLSearchParams({ level, mode, period, by: metric, flags: noFlag ? "none" : "any" })}`;
}

export const ScoresPage: FC<{ viewer: Viewer; choice: LeaderboardChoice; page: LeaderboardPage }> = ({
  viewer,
  choice,
  page,
}) => {
  const { t } = viewer;
  const board = boardName(t, LEVELS[choice.level], choice.mode);
  const choices = <Key extends keyof LeaderboardChoice, Value extends LeaderboardChoice[Key] & string>(
    key: Key,
    values: readonly Value[],
    texts: Record<Value, string>,
  ): Choice[] =>
    values.map((value) => ({
      href: leaderboardUrl({ ...choice, [key]: value }),
      text: texts[value],
      current: choice[key] === value,
    }));
  const flagChoices = [false, true].map((noFlag) => ({
    href: leaderboardUrl({ ...choice, noFlag }),
    text: t.scores.flagChoices[noFlag ? "none" : "any"],
    current: choice.noFlag === noFlag,
  }));
  return (
    <Page viewer={viewer} title={t.site.labelled({ label: t.scores.title, value: board })}>
      <div class="page wide">
        <div class="titled">
          <h1>{t.scores.title}</h1>
          <p class="actions">
            <More href="/daily/scores">{t.site.sections.daily}</More>
            <a class="button primary" href={newGameUrl(LEVELS[choice.level], choice.mode)}>
              {t.site.play}
            </a>
          </p>
        </div>
        <div class="actions">
          <Tabs label={t.site.level} choices={choices("level", LEVEL_NAMES, t.site.levels)} />
          <Tabs label={t.site.mode} choices={choices("mode", MODES, t.site.modes)} />
          <Tabs label={t.scores.period} choices={choices("period", PERIODS, t.scores.periods)} />
        </div>
        <Details summary={t.scores.moreTables} open={choice.metric !== "time" || choice.noFlag}>
          <div class="actions">
            <Tabs label={t.scores.order} choices={choices("metric", METRICS, t.scores)} />
            <Tabs label={t.scores.flags} choices={flagChoices} />
          </div>
        </Details>
        {page.held && <HeldScores t={t} held={[page.held]} />}
        <Leaderboard t={t} label={board} page={page} url={leaderboardUrl(choice)} metric={choice.metric} hasRaces />
        {page.rows.length > 0 && <small>{t.scores.explanation}</small>}
      </div>
    </Page>
  );
};
