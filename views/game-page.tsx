import type { FC } from "hono/jsx";
import type { Judgement } from "../src/rules/advice.ts";
import { countOpen } from "../src/rules/cell.ts";
import type { Tool } from "../src/rules/move.ts";
import type { GameView, UnfinishedView } from "../src/services/visible.ts";
import { HintPanel } from "./advice.tsx";
import { boardName, isolated, time } from "./format.ts";
import { GameBoard, type GameProps } from "./game.tsx";
import { Page } from "./layout.tsx";
import { LevelPicker } from "./levels.tsx";
import { newGameUrl } from "./links.ts";
import { Result } from "./result.tsx";
import { Share } from "./share.tsx";
import { Music } from "./sound.tsx";
import type { Viewer } from "./viewer.ts";

const Panels: FC<GameProps & { verdict?: Judgement }> = ({ viewer, game, verdict }) => (
  <div class="panels">
    <HintPanel t={viewer.t} game={game} />
    <Result viewer={viewer} game={game} verdict={verdict} />
    <Share viewer={viewer} game={game} />
    <Music viewer={viewer} />
  </div>
);

interface DraftProps {
  viewer: Viewer;
  game: GameView;
  draft: Record<string, string>;
  unfinished: UnfinishedView | null;
}

export const DraftPage: FC<DraftProps> = ({ viewer, game, draft, unfinished }) => {
  const { t } = viewer;
  const title = `${t.site.title}: ${boardName(t, game.size, game.mode)}`;
  return (
    <Page viewer={viewer} title={title} scripted>
      <h1 class="spoken">{title}</h1>
      <LevelPicker t={t} game={game} />
      {unfinished && (
        <p class="banner">
          {t.game.unfinished(boardName(t, unfinished.size))} <a href={`/games/${unfinished.id}`}>{t.game.carryOn}</a>
        </p>
      )}
      <div class="table">
        <GameBoard viewer={viewer} game={game} tool="open" draft={draft} />
        <Panels viewer={viewer} game={game} />
      </div>
    </Page>
  );
};

interface GamePageProps {
  viewer: Viewer;
  game: GameView;
  playerName: string;
  tool: Tool;
  verdict: Judgement | undefined;
}

export const GamePage: FC<GamePageProps> = ({ viewer, game, playerName, tool, verdict }) => {
  const { t } = viewer;
  const name = isolated(playerName);
  const title = t.game.titles[game.status](name, boardName(t, game.size, game.mode), time(t, game.clockMs));
  const cleared = Math.floor((100 * countOpen(game.cells)) / (game.cells.length - game.size.mines));
  return (
    <Page viewer={viewer} title={title} description={t.game.preview(cleared)} scripted unlisted>
      <h1 class="spoken">{title}</h1>
      {game.role === "player" ? (
        <LevelPicker t={t} game={game} />
      ) : (
        <p class="banner">
          {t.game.watching(name)}{" "}
          <a class="button primary" href={newGameUrl(game.size, game.mode)}>
            {t.game.invitation}
          </a>
        </p>
      )}
      <div class="table">
        <GameBoard viewer={viewer} game={game} tool={tool} />
        <Panels viewer={viewer} game={game} verdict={verdict} />
      </div>
    </Page>
  );
};
