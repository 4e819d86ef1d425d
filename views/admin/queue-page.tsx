import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { Listed, QueueView, StatsView } from "../../src/services/admin/visible.ts";
import { type Desk, Frame } from "./frame.tsx";
import { scoresUrl } from "./links.ts";
import { PlayerEntry, ScoreEntry, SourceLink } from "./rows.tsx";
import { Stats } from "./stats.tsx";

interface WaitingProps {
  t: Texts;
  title: string;
  list: Listed<unknown>;
  all: string;
  children: Child;
}

const Waiting: FC<WaitingProps> = ({ t, title, list, all, children }) =>
  list.rows.length === 0 ? null : (
    <section class="page wide">
      <h2>{title}</h2>
      {children}
      {list.next !== undefined && (
        <a class="button" href={all}>
          {t.admin.seeAll}
        </a>
      )}
    </section>
  );

export const QueuePage: FC<Desk & { queue: QueueView; stats: StatsView }> = ({ queue, stats, ...desk }) => {
  const { viewer } = desk;
  const { t } = viewer;
  const { held, reportedScores, reportedNames, sources } = queue;
  return (
    <Frame {...desk} tab="queue">
      {[held, reportedScores, reportedNames].every(({ rows }) => rows.length === 0) && (
        <p class="page wide">{t.admin.emptyQueue}</p>
      )}
      {sources.length > 0 && (
        <section class="page wide">
          <h2>{t.admin.busiest}</h2>
          {sources.map(({ source, wins, players }) => (
            <p>
              <SourceLink t={t} source={source} /> · {t.admin.wins({ wins, players })}
            </p>
          ))}
        </section>
      )}
      <Waiting t={t} title={t.admin.reportedNames} list={reportedNames} all="/admin/players?state=reported">
        {reportedNames.rows.map((player) => (
          <PlayerEntry viewer={viewer} player={player} />
        ))}
      </Waiting>
      {(
        [
          ["reported", t.admin.reportedScores, reportedScores],
          ["held", t.admin.held, held],
        ] as const
      ).map(([state, title, list]) => (
        <Waiting t={t} title={title} list={list} all={scoresUrl({ state })}>
          {list.rows.map((score) => (
            <ScoreEntry viewer={viewer} score={score} />
          ))}
        </Waiting>
      ))}
      <Stats t={t} stats={stats} />
    </Frame>
  );
};
