import type { FC } from "hono/jsx";
import type { HistoryView } from "../../src/services/players/visible.ts";
import { LEVEL_FILTERS, RESULT_FILTERS } from "../../src/services/players/visible.ts";
import { Page } from "../ui/page.tsx";
import { Tabs } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { GameList } from "./game-list.tsx";

export const HistoryPage: FC<{ viewer: Viewer; history: HistoryView }> = ({ viewer, history }) => {
  const { t } = viewer;
  const { filter, games, isFirst, older } = history;
  const urlOf = (change: Record<string, string>): string =>
    `/me/games?${new URLSearchParams({ ...filter, ...change })}`;
  const levelNames = { ...t.site.levels, any: t.progress.anyLevel, custom: t.site.custom };
  return (
    <Page viewer={viewer} title={t.progress.history}>
      <div class="page full">
        <h1>{t.progress.history}</h1>
        <div class="actions">
          <Tabs
            label={t.players.result}
            choices={RESULT_FILTERS.map((result) => ({
              href: urlOf({ result }),
              text: t.progress.results[result],
              current: result === filter.result,
            }))}
          />
          <Tabs
            label={t.site.level}
            choices={LEVEL_FILTERS.map((level) => ({
              href: urlOf({ level }),
              text: levelNames[level],
              current: level === filter.level,
            }))}
          />
        </div>
        <GameList t={t} games={games} />
        {games.length === 0 && <p>{older ? t.progress.noneOnPage : t.progress.noneHere}</p>}
        <p class="actions">
          {!isFirst && (
            <a class="button" href={urlOf({})}>
              {t.progress.newest}
            </a>
          )}
          {older && (
            <a class="button" rel="next" href={urlOf({ before: String(older) })}>
              {t.progress.older}
            </a>
          )}
        </p>
      </div>
    </Page>
  );
};
