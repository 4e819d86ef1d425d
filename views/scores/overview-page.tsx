import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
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
import { Thumbnail } from "../sharing/thumbnail.tsx";
import { ago, boardName, time } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import { Table } from "../ui/table.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { HeldScores } from "./held.tsx";
import { PlayerCell, TimeLink } from "./leaderboard.tsx";
import { leaderboardUrl } from "./scores-page.tsx";

const Row: FC<{ t: Texts; row: ScoreRow }> = ({ t, row }) => (
  <tr aria-current={row.own ? "true" : undefined}>
    <td>
      <span class={row.rank === 1 ? "first" : undefined}>{row.rank}</span>
    </td>
    <PlayerCell t={t} row={row} />
    <td>
      <TimeLink t={t} row={row} />
    </td>
  </tr>
);

const Top: FC<{ t: Texts; choice: LeaderboardChoice; page: LeaderboardPage }> = ({ t, choice, page }) => {
  const name = t.site.levels[choice.level];
  return (
    <div class="top">
      <div class="titled">
        <h2>{name}</h2>
        <a href={leaderboardUrl(choice)} aria-label={`${t.scores.wholeTable}: ${name}`}>
          {t.scores.wholeTable}
        </a>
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
    <a class="pictured" href={`/games/${best.gameId}`}>
      <Thumbnail gameId={best.gameId} size={LEVELS[best.level]} />
      <span class="player">
        <bdi>{best.name}</bdi> <small>{boardName(t, LEVELS[best.level], best.mode)}</small>
      </span>{" "}
      <span>
        <b>{time(t, best.ms)}</b> <small>{ago(t, best.agoMs)}</small>
      </span>
    </a>
  </li>
);

export const OverviewPage: FC<{ viewer: Viewer; overview: OverviewView }> = ({ viewer, overview }) => {
  const { t } = viewer;
  const { mode, period, levels, latest } = overview;
  const choiceOf = (level: Level): LeaderboardChoice => ({ ...BEST_TIMES, level, mode, period });
  return (
    <Page viewer={viewer} title={t.scores.title}>
      <div class="card overview">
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
        <div class="thirds">
          {levels.map(({ level, page }) => (
            <Top t={t} choice={choiceOf(level)} page={page} />
          ))}
        </div>
        {latest.length > 0 && (
          <>
            <h2>{t.scores.latestBests}</h2>
            <ul class="thirds latest">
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
