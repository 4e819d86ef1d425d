import type { Child, FC } from "hono/jsx";
import { percentCleared } from "../../src/rules/cell.ts";
import { isClosing } from "../../src/rules/daily.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import type { Tool } from "../../src/rules/move.ts";
import type { ShownName } from "../../src/rules/name.ts";
import type { GameView, UnfinishedView } from "../../src/services/games/visible.ts";
import { Stage } from "../play/game.tsx";
import { HintPanel } from "../play/hint.tsx";
import { LevelPicker } from "../play/levels.tsx";
import { newGameUrl } from "../play/links.ts";
import { pictureUrl } from "../play/picture.ts";
import { Audio } from "../play/sound.tsx";
import { Page } from "../ui/page.tsx";
import { PlayArea } from "../ui/play-area.tsx";
import { Stream } from "../ui/stream.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { BoardFittings, GameBoard } from "./board.tsx";
import { DiscrepancyBanner } from "./discrepancy.tsx";
import { Heading } from "./heading.tsx";
import { FreshBoard, LeftGameLink, OldGameOffer } from "./restart.tsx";
import { Rival, rivalAim } from "./rival.tsx";
import { MovedOnBanner, Seats } from "./seats.tsx";
import { nameOfBoard, tabTitle } from "./title.tsx";
import { headingOfGame, isWatchedLive, WatcherBanner } from "./watching.tsx";

export interface GamePageProps {
  viewer: Viewer;
  game: GameView;
  tool?: Tool;
  /** For a game that does not exist yet: the fields that tell the server what to create. */
  draft?: Record<string, string>;
  /** For a game at its own address, which is the one that people share. */
  playerName?: ShownName;
  /** The token of the challenge whose board it is on. */
  challenge?: string;
  unfinished?: UnfinishedView | null;
  /** Whether to show where to begin, for someone who has never played. */
  nudges?: boolean;
  /** The cell that is marked when practice starts over. */
  start?: number;
  /** The other features' parts: under the heading, the two parts of its result, and the rest of the panel. */
  banner: Child;
  outcome: Child;
  aftermath: Child;
  children: Child;
}

/** The title and description, which is also what a chat shows of the link. */
function previewOf({ viewer: { t }, game, playerName }: GamePageProps): { title: string; description?: string } {
  const board = nameOfBoard(t, game);
  if (playerName === undefined && traitsOf(game).contest === "challenge") {
    const title = game.rival
      ? t.challenges.previewWithAim({ aim: rivalAim(t, game.rival), board })
      : t.challenges.preview({ board });
    return { title, description: t.challenges.intro };
  }
  if (playerName === undefined)
    return {
      title: t.site.labelled({ label: t.site.title, value: board }),
      description: game.day ? t.daily.intro : undefined,
    };
  return {
    title: headingOfGame(t, game, playerName),
    description: game.sealed
      ? t.daily.sealed
      : t.play.preview({ percent: percentCleared(game.size.mines, game.cells) }),
  };
}

/** Why a game's cells are withheld, and what its would-be watcher is offered. */
function sealOf({ viewer: { t }, game, challenge }: GamePageProps): [text: string, href: string, offer: string] {
  if (!game.day && !challenge) return [t.rooms.sealed, newGameUrl(game.size, game.mode), t.play.playYourOwn];
  // Yesterday's board can no longer be begun.
  if (game.dayClock && isClosing(game.dayClock)) return [t.daily.sealedUntilClosed, "/daily", t.daily.playToday];
  return [t.daily.sealed, challenge ? `/challenges/${challenge}` : "/daily", t.daily.playIt];
}

const SealedBanner: FC<GamePageProps> = (props) => {
  const [text, href, offer] = sealOf(props);
  return (
    <p class="banner">
      {text}{" "}
      <a class="button primary" href={href}>
        {offer}
      </a>
    </p>
  );
};

export const GamePage: FC<GamePageProps> = (props) => {
  const { viewer, game, tool = "open", draft, playerName } = props;
  const { t } = viewer;
  const preview = previewOf(props);
  const isPlayer = game.role === "player";
  const hasLevels = isPlayer && traitsOf(game).attempts === "many" && !game.seats && !game.day;
  return (
    <Page
      viewer={viewer}
      {...preview}
      section={game.day ? "daily" : undefined}
      picture={game.id && playerName !== undefined ? pictureUrl(game.id) : undefined}
      tabTitle={isPlayer && game.id ? tabTitle(t, game) : undefined}
      scripted
      hasBoard
      skipTo="#grid"
      live={isWatchedLive(game)}
    >
      {isWatchedLive(game) && <Stream t={t} path={`/games/${game.id}`} />}
      {isPlayer && <FreshBoard viewer={viewer} game={game} start={props.start} />}
      <PlayArea
        stage={isPlayer && <Stage game={game} />}
        hasLevels={hasLevels}
        head={isPlayer ? <Heading viewer={viewer} game={game} /> : <h1 class="heading sentence">{preview.title}</h1>}
        dock={
          <>
            {isPlayer && <Rival viewer={viewer} game={game} />}
            {isPlayer && <LeftGameLink t={t} />}
            {props.unfinished && <OldGameOffer t={t} game={props.unfinished} />}
            {props.banner}
            <DiscrepancyBanner t={t} imported={game.imported} />
            {game.sealed && <SealedBanner {...props} />}
            {game.hasMovedOn && isPlayer && <MovedOnBanner t={t} />}
            {!isPlayer && !game.sealed && <WatcherBanner t={t} game={game} playerName={playerName ?? {}} />}
            <HintPanel t={t} game={game} />
            {props.outcome}
          </>
        }
        rest={
          <>
            {props.aftermath}
            {hasLevels && <LevelPicker t={t} game={game} />}
            <Seats t={t} seats={game.seats} />
            {props.children}
            <Audio viewer={viewer} />
            {isPlayer && <BoardFittings viewer={viewer} game={game} />}
          </>
        }
      >
        <GameBoard viewer={viewer} game={game} tool={tool} draft={draft} nudges={props.nudges} />
      </PlayArea>
    </Page>
  );
};
