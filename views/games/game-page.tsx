import type { FC } from "hono/jsx";
import type { Judgement } from "../../src/rules/advice.ts";
import { percentCleared } from "../../src/rules/cell.ts";
import { isClosing } from "../../src/rules/daily.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import type { Tool } from "../../src/rules/move.ts";
import type { ClosingGame, DailyOverview } from "../../src/services/daily/visible.ts";
import type { GameView, UnfinishedView } from "../../src/services/play/visible.ts";
import type { WelcomeView } from "../../src/services/players/visible.ts";
import type { SharingView } from "../../src/services/sharing/visible.ts";
import { ClosingBanner, DailyPanel } from "../daily/daily.tsx";
import { HintPanel } from "../learn/advice.tsx";
import { GameBoard } from "../play/game.tsx";
import { LevelPicker } from "../play/levels.tsx";
import { newGameUrl } from "../play/links.ts";
import { pictureUrl } from "../play/picture.ts";
import { Audio } from "../play/sound.tsx";
import { LeftGameLink, OldGameOffer, Welcome } from "../players/welcome.tsx";
import { Share } from "../sharing/share.tsx";
import { Page } from "../ui/page.tsx";
import { WholeDates } from "../ui/parts.tsx";
import { PlayArea } from "../ui/play-area.tsx";
import { isWatchedLive, Stream, WatcherBanner } from "../ui/stream.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { DiscrepancyBanner } from "./discrepancy.tsx";
import { Heading } from "./heading.tsx";
import { FreshBoard } from "./restart.tsx";
import { Result } from "./result.tsx";
import { MovedOnBanner, NextBoardForm, Seats } from "./seats.tsx";
import { nameOfBoard, tabTitle } from "./title.tsx";
import { headingOfGame } from "./watching.tsx";

export interface GamePageProps {
  viewer: Viewer;
  game: GameView;
  tool?: Tool;
  /** For a game that does not exist yet: the fields that tell the server what to create. */
  draft?: Record<string, string>;
  /** For a game at its own address, which is the one that people share. */
  playerName?: string;
  verdict?: Judgement;
  sharing?: SharingView;
  unfinished?: UnfinishedView | null;
  welcome?: WelcomeView;
  closing?: ClosingGame;
  daily?: DailyOverview;
  /** The cell that is marked when practice starts over. */
  start?: number;
}

/** The title and description, which is also what a chat shows of the link. */
function previewOf({ viewer: { t }, game, playerName }: GamePageProps): { title: string; description?: string } {
  const board = nameOfBoard(t, game);
  if (playerName === undefined && traitsOf(game).contest === "challenge") {
    return { title: t.challenges.preview(board), description: t.challenges.intro };
  }
  if (playerName === undefined)
    return { title: `${t.site.title}: ${board}`, description: game.day ? t.daily.intro : undefined };
  return {
    title: headingOfGame(t, game, playerName),
    description: game.sealed ? t.daily.sealed : t.play.preview(percentCleared(game.size.mines, game.cells)),
  };
}

function sealedBoardUrl(sharing: SharingView | undefined): string {
  return sharing?.challenge ? `/challenges/${sharing.challenge.token}` : "/daily";
}

/** Why a game's cells are withheld, and what its would-be watcher is offered. */
function sealOf({ viewer: { t }, game, sharing }: GamePageProps): [text: string, href: string, offer: string] {
  if (!game.day && !sharing?.challenge) return [t.rooms.sealed, newGameUrl(game.size, game.mode), t.play.playYourOwn];
  // Yesterday's board can no longer be begun.
  if (game.dayClock && isClosing(game.dayClock)) return [t.daily.sealedUntilClosed, "/daily", t.daily.playToday];
  return [t.daily.sealed, sealedBoardUrl(sharing), t.daily.playIt];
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
  const { viewer, game, tool = "open", draft, playerName, verdict, welcome, sharing = { challenge: null } } = props;
  const { t } = viewer;
  const preview = previewOf(props);
  const isPlayer = game.role === "player";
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
      unlisted={playerName !== undefined || traitsOf(game).contest === "challenge"}
    >
      {isPlayer ? (
        <Heading viewer={viewer} game={game} />
      ) : (
        <div class="above-board">
          <h1 class="banner">
            <WholeDates text={preview.title} />
          </h1>
        </div>
      )}
      {props.closing && props.closing.id !== game.id && <ClosingBanner t={t} game={props.closing} />}
      <DiscrepancyBanner t={t} imported={game.imported} />
      {game.sealed && <SealedBanner {...props} />}
      {game.hasMovedOn && isPlayer && <MovedOnBanner t={t} />}
      {isWatchedLive(game) && <Stream t={t} path={`/games/${game.id}`} />}
      {game.seats && isPlayer && <NextBoardForm game={game} />}
      {isPlayer && <FreshBoard viewer={viewer} game={game} start={props.start} />}
      <PlayArea size={game.size}>
        <GameBoard viewer={viewer} game={game} tool={tool} draft={draft} nudges={welcome && !welcome.hasPlayed} />
        <div class="panels">
          <HintPanel t={t} game={game} />
          <Result viewer={viewer} game={game} verdict={verdict} />
          {!isPlayer && !game.sealed && <WatcherBanner t={t} game={game} playerName={playerName ?? ""} />}
          <Seats t={t} seats={game.seats} />
          <DailyPanel t={t} game={game} overview={props.daily} />
          <Share viewer={viewer} game={game} sharing={sharing} />
        </div>
        <div class="below">
          <div class="levels">
            {isPlayer && traitsOf(game).attempts === "many" && !game.seats && <LevelPicker t={t} game={game} />}
          </div>
          {isPlayer && <LeftGameLink t={t} />}
          {props.unfinished && <OldGameOffer t={t} game={props.unfinished} />}
          {welcome && <Welcome t={t} game={game} welcome={welcome} greeting={viewer.branding.welcome} />}
          <Audio viewer={viewer} />
        </div>
      </PlayArea>
    </Page>
  );
};
