import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { percentCleared } from "../../src/rules/cell.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import { isStop } from "../../src/rules/move.ts";
import type { GameView, ResultView } from "../../src/services/games/visible.ts";
import type { RoomStanding } from "../../src/services/scores/visible.ts";
import { replyUrl, restartUrl } from "../play/links.ts";
import { NewBadges } from "../scores/badges.tsx";
import { whyHeld } from "../scores/held.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { fixed, time } from "../ui/format.ts";
import { isolatedName, roomName } from "../ui/names.tsx";
import { Chip } from "../ui/tiles.tsx";
import type { GameProps } from "./board.tsx";
import { ShareButton } from "./board.tsx";
import { isRescue } from "./heading.tsx";
import { takeBackUrl } from "./links.ts";
import { AgainstLoss, againstRival } from "./rival.tsx";

function madeLastMove({ role, seats, seat }: GameView): boolean {
  return role === "player" && (!seats || seats.some((each) => each.movedLast && each.seat === seat));
}

function headingOf(t: Texts, game: GameView): string {
  if (game.status === "won") {
    if (game.role === "watcher" || game.seats) return t.play.won;
    const isBehind = game.rival && game.rival.lead !== 1;
    return traitsOf(game).isInRoom || isBehind ? t.rooms.cleared : t.play.youWon;
  }
  if (isStop(game.lastMove)) return game.imported ? t.players.unfinished : t.rooms.stopped;
  if (madeLastMove(game)) return t.play.youLost;
  const mover = game.seats?.find(({ movedLast }) => movedLast);
  return mover ? t.rooms.hitAMine({ name: isolatedName(t, mover.name) }) : t.play.lost;
}

/** The one thing that a win is measured against. */
function comparisonOf(t: Texts, game: GameView, { ms, ranked, own, daily }: ResultView): Child {
  const { compared } = t.play;
  if (game.role === "player" && isRescue(game) && daily?.streak) return t.daily.rescued;
  if (game.rival) return againstRival(t, game, game.rival, ms);
  if (game.unranked) return t.play.whyUnranked[game.unranked];
  if (game.role !== "player" || !own) return ranked?.isThisGame && t.scores.place({ rank: ranked.rank });
  if (own.isHidden) return t.scores.hidden;
  if (own.wait) return t.scores.held;
  if (daily) return ranked && compared.inDay({ rank: ranked.rank, of: daily.rankedWins });
  if (!own.isBest) return ms > own.bestMs ? compared.offBest({ gap: time(t, ms - own.bestMs) }) : compared.tied;
  const first = ranked ? compared.firstWithRank(ranked) : compared.first;
  return (
    <>
      <Chip icon="star" tone="gold" />
      {own.beatenMs === null ? first : compared.best({ gain: time(t, own.beatenMs - ms) })}
    </>
  );
}

/** How today's daily stands in a room. */
function standingText(t: Texts, { rank, played, members }: RoomStanding): string {
  return rank === null ? t.rooms.table.played({ played, members }) : t.rooms.place({ rank, racers: played });
}
/** What the game has brought its player: a day of their streak, a badge, or the end of a hold. */
const Rewards: FC<{ t: Texts; game: GameView; result: ResultView }> = ({
  t,
  game,
  result: { daily, badges, own, linkOffer },
}) => {
  const { dayClock, status } = game;
  const streak = daily?.streak ?? 0;
  const isOpen = dayClock !== null && dayClock.closesInMs > 0;
  const canStillClear = daily !== null && streak === 0 && status === "lost" && isOpen;
  if (
    game.role !== "player" ||
    !(streak || canStillClear || badges.length || own?.released || linkOffer || daily?.room)
  )
    return null;
  return (
    <p class="rewards">
      {streak > 0 && (
        <span class="reward">
          <Chip icon="flame" tone="gold" />
          {isOpen ? t.daily.streak({ days: streak }) : t.daily.thatDay({ days: streak })}
        </span>
      )}
      {daily?.room && (
        <a id="in-room" class="reward" href={`/rooms/${daily.room.code}/table`}>
          <Chip icon="users" />
          {t.site.labelled({ label: roomName(t, daily.room), value: standingText(t, daily.room) })}
        </a>
      )}
      {canStillClear && <span>{t.daily.stillCounts}</span>}
      {own?.released ? <span id="released">{t.scores.released({ count: own.released })}</span> : null}
      <NewBadges t={t} badges={badges} />
      {linkOffer && (
        <a class="reward to-offer" href="#link-offer">
          <Chip icon="smartphone" />
          {t.players.keep}
        </a>
      )}
    </p>
  );
};

/** Before this much of the board and this many clicks, a loss has little in it to save. */
const [WORTH_PERCENT, WORTH_CLICKS] = [50, 10];

function isWorthSaving(game: GameView, { clicks, daily }: ResultView): boolean {
  if (daily) return daily.streak === 0;
  return clicks >= WORTH_CLICKS && percentCleared(game.size.mines, game.cells) >= WORTH_PERCENT;
}

/** What comes next, with the likeliest first. */
const Actions: FC<GameProps & { result: ResultView }> = ({ viewer: { t, here }, game, result }) => {
  const { face, attempts, contest } = traitsOf(game);
  const isPlayer = game.role === "player";
  const takeBack = !game.seats && takeBackUrl(game);
  const canReply = isPlayer && contest === "challenge";
  const leadsWithTakeBack = takeBack && isPlayer && !canReply && isWorthSaving(game, result);
  return (
    <div class="actions">
      {leadsWithTakeBack && (
        <a class="button primary" href={takeBack}>
          {t.progress.takeBack}
        </a>
      )}
      {isPlayer && face === "room's next board" && (
        <button type="submit" class="primary" form="next-board">
          {game.hasMovedOn ? t.rooms.follow : t.rooms.next}
        </button>
      )}
      {canReply && (
        <a class="button primary" href={replyUrl(game.size, game.mode)}>
          {t.challenges.sendBack}
        </a>
      )}
      {isPlayer && !canReply && (face === "new board" || face === "same board") && (
        <a
          class={leadsWithTakeBack || result.reply ? "button" : "button primary"}
          href={restartUrl(game, here)}
          data-restart
        >
          {attempts === "one" ? t.site.newGame : t.play.playAgain}
        </a>
      )}
      {takeBack && !leadsWithTakeBack && (
        <a class="button" href={takeBack}>
          {t.progress.takeBack}
        </a>
      )}
      <a class="button" href={`/games/${game.id}/review`}>
        {t.learn.review}
      </a>
      <ShareButton t={t} game={game} isPlain />
    </div>
  );
};

interface OutcomeProps extends GameProps {
  /** What the solver says of a loss: a verdict, and the reason for it. */
  verdict: Child;
  reason: Child;
}

/** The least that a player needs at the end, which is in view with the board. */
export const Outcome: FC<OutcomeProps> = ({ viewer, game, verdict, reason, swap }) => {
  const [{ t }, { result }] = [viewer, game];
  if (!result) return <div id="result" hx-swap-oob={swap} />;
  const wait = game.role === "player" && result.own?.wait;
  return (
    <div id="result" hx-swap-oob={swap}>
      <section class={`outcome ${game.status}`}>
        <header>
          <h2 class="with-name">{headingOf(t, game)}</h2>
          {game.status === "won" ? (
            <>
              <p class="figure">
                {fixed(t, result.ms / 1000, 3)} <small>{t.site.secondsUnit}</small>
              </p>
              <p class="comparison">{comparisonOf(t, game, result)}</p>
            </>
          ) : (
            <>
              <p class="figure">{t.daily.cleared({ percent: percentCleared(game.size.mines, game.cells) })}</p>
              <AgainstLoss t={t} game={game} />
              {verdict}
            </>
          )}
          <Rewards t={t} game={game} result={result} />
        </header>
        {game.role === "player" && result.reply && (
          <CopyField
            t={t}
            id="reply-link"
            icon="swords"
            label={t.challenges.replyReady}
            value={`${viewer.reach().origin}/challenges/${result.reply}`}
          />
        )}
        <Actions viewer={viewer} game={game} result={result} />
        {wait && <p id="held">{whyHeld(t, wait)}</p>}
        {reason}
      </section>
    </div>
  );
};
