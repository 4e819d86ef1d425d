import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { BEST_TIMES } from "../../src/rules/scores.ts";
import type { Level } from "../../src/rules/size.ts";
import { LEVELS } from "../../src/rules/size.ts";
import type {
  LeaderboardPage,
  LevelTop,
  OverviewView,
  PersonalBest,
  ScoreRow,
} from "../../src/services/scores/visible.ts";
import { newGameUrl } from "../play/links.ts";
import { Thumbnail } from "../play/thumbnail.tsx";
import { ago, time } from "../ui/format.ts";
import { boardName, PlayerName } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import { More } from "../ui/parts.tsx";
import { Picture } from "../ui/picture.tsx";
import { Caption } from "../ui/tiles.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { HeldScores } from "./held.tsx";
import { TopRows } from "./leaderboard.tsx";
import { leaderboardUrl } from "./scores-page.tsx";

const GLYPHS: Record<Level, string> = {
  beginner: "## ##",
  pocket: "## ## ##",
  intermediate: "### ### ###",
  expert: "##### ##### #####",
};

const rowsOf = ({ rows, own }: LeaderboardPage): readonly ScoreRow[] => (own ? [...rows, own] : rows);

const Daily: FC<{ t: Texts; daily: OverviewView["daily"] }> = ({ t, daily: { grade, page, isPlayed } }) => {
  const name = t.daily.today;
  return (
    <div id="daily-top" class="stack top">
      <div class="titled">
        <h2>
          {name} {grade && <span class="badge">{t.daily.grades[grade]}</span>}
        </h2>
        <More href="/daily/scores" label={t.site.labelled({ label: t.scores.wholeTable, value: name })}>
          {t.scores.wholeTable}
        </More>
      </div>
      {page.rows.length > 0 ? <TopRows t={t} label={name} rows={rowsOf(page)} /> : <p>{t.daily.noLadder}</p>}
      {!isPlayed && (
        <a class="button" href="/daily">
          {t.daily.playToday}
        </a>
      )}
    </div>
  );
};

const Top: FC<{ t: Texts; top: LevelTop }> = ({ t, top: { level, mode, period, page } }) => {
  const name = t.site.levels[level];
  const which = `${t.site.modes[mode]} · ${t.scores.periods[period]}`;
  return (
    <div class="stack top">
      <div class="titled">
        <h2 class="row">
          <Picture rows={GLYPHS[level]} />
          {name}
        </h2>
        <More
          href={leaderboardUrl({ ...BEST_TIMES, level, mode, period })}
          label={t.site.labelled({ label: name, value: which })}
        >
          {which}
        </More>
      </div>
      {page.rows.length > 0 ? (
        <TopRows t={t} label={name} rows={rowsOf(page)} hasRaces />
      ) : (
        <a class="button" href={newGameUrl(LEVELS[level], mode)}>
          {t.scores.beFirst}
        </a>
      )}
    </div>
  );
};

const Latest: FC<{ t: Texts; best: PersonalBest }> = ({ t, best }) => (
  <li>
    <a class="row" href={`/games/${best.gameId}`}>
      <Thumbnail gameId={best.gameId} size={LEVELS[best.level]} />
      <Caption title={<PlayerName t={t} name={best.name} />} note={boardName(t, LEVELS[best.level], best.mode)} />{" "}
      <Caption title={time(t, best.ms)} note={ago(t, best.agoMs)} />
    </a>
  </li>
);

export const OverviewPage: FC<{ viewer: Viewer; overview: OverviewView }> = ({ viewer, overview }) => {
  const { t } = viewer;
  const { daily, levels, latest } = overview;
  return (
    <Page viewer={viewer} title={t.scores.title}>
      <div class="page full">
        <div class="titled">
          <h1>{t.site.sections.scores}</h1>
          <a class="button" href={leaderboardUrl({ ...BEST_TIMES, ...levels[0] })}>
            {t.scores.allTables}
          </a>
        </div>
        <HeldScores t={t} held={[daily, ...levels].flatMap(({ page }) => page.held ?? [])} />
        <div class="columns by-level">
          <Daily t={t} daily={daily} />
          {levels.map((top) => (
            <Top t={t} top={top} />
          ))}
        </div>
        {latest.length > 0 && (
          <>
            <h2>{t.scores.latestBests}</h2>
            <ul class="columns latest">
              {latest.map((best) => (
                <Latest t={t} best={best} />
              ))}
            </ul>
          </>
        )}
      </div>
    </Page>
  );
};
