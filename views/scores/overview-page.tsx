import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { BEST_TIMES } from "../../src/rules/scores.ts";
import type { Level } from "../../src/rules/size.ts";
import { LEVELS } from "../../src/rules/size.ts";
import type {
  LeaderboardChoice,
  LeaderboardPage,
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
import { RankCell, Table } from "../ui/table.tsx";
import { Caption } from "../ui/tiles.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { HeldScores } from "./held.tsx";
import { PlayerCell, TimeLink } from "./leaderboard.tsx";
import { leaderboardUrl } from "./scores-page.tsx";

const GLYPHS: Record<Level, string> = {
  beginner: "## ##",
  pocket: "## ## ##",
  intermediate: "### ### ###",
  expert: "##### ##### #####",
};

const Row: FC<{ t: Texts; row: ScoreRow }> = ({ t, row }) => (
  <tr aria-current={row.own ? "true" : undefined}>
    <RankCell t={t} rank={row.rank} />
    <PlayerCell t={t} row={row} />
    <td>
      <TimeLink t={t} row={row} />
    </td>
  </tr>
);

const Top: FC<{ t: Texts; choice: LeaderboardChoice; page: LeaderboardPage }> = ({ t, choice, page }) => {
  const name = t.site.levels[choice.level];
  return (
    <div class="stack top">
      <div class="titled">
        <h2 class="row">
          <Picture rows={GLYPHS[choice.level]} />
          {name}
        </h2>
        <More href={leaderboardUrl(choice)} label={t.site.labelled({ label: t.scores.wholeTable, value: name })}>
          {t.scores.wholeTable}
        </More>
      </div>
      {page.rows.length > 0 ? (
        <Table label={name} columns={[t.scores.rank, t.scores.name, t.scores.time]}>
          {[...page.rows, ...(page.own ? [page.own] : [])].map((row) => (
            <Row t={t} row={row} />
          ))}
        </Table>
      ) : (
        <a class="button" href={newGameUrl(LEVELS[choice.level], choice.mode)}>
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
  const { mode, period, levels, latest } = overview;
  const choiceOf = (level: Level): LeaderboardChoice => ({ ...BEST_TIMES, level, mode, period });
  return (
    <Page viewer={viewer} title={t.scores.title}>
      <div class="page full">
        <div class="titled">
          <div>
            <h1>{t.site.scores}</h1>
            <small>
              {t.scores.periods[period]} · {t.site.modes[mode]}
            </small>
          </div>
          <a class="button" href={leaderboardUrl(choiceOf("beginner"))}>
            {t.scores.allTables}
          </a>
        </div>
        <HeldScores t={t} held={levels.flatMap(({ page }) => page.held ?? [])} />
        <div class="columns by-level">
          {levels.map(({ level, page }) => (
            <Top t={t} choice={choiceOf(level)} page={page} />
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
