import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import type { Judgement } from "../../src/rules/advice.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import { isStop } from "../../src/rules/move.ts";
import { estimatedMs } from "../../src/rules/ranking.ts";
import type { GameView, ResultView } from "../../src/services/play/visible.ts";
import type { RankedView } from "../../src/services/scores/visible.ts";
import { ReportLink } from "../admin/report-page.tsx";
import { DailyLine } from "../daily/daily.tsx";
import { TimeLeft } from "../daily/time-left.tsx";
import { LossVerdict, madeLastMove } from "../learn/advice.tsx";
import { NameForm } from "../players/name-form.tsx";
import { whyHeld } from "../scores/held.tsx";
import { isolated, percent, speed, time } from "../ui/format.ts";
import { FigureList } from "../ui/parts.tsx";
import type { GameProps } from "./game.tsx";
import { boardFields, restartUrl } from "./links.ts";

const Figures: FC<{ t: Texts; result: ResultView; isLost: boolean }> = ({ t, result, isLost }) => {
  const { ms, bbbv, solvedBbbv, clicks, split } = result;
  const estimate = isLost ? estimatedMs(result) : null;
  return (
    <>
      <FigureList
        figures={[
          [t.scores.time, time(t, ms)],
          [t.scores.bbbv, solvedBbbv === bbbv ? bbbv : `${solvedBbbv}/${bbbv}`],
          [t.scores.speed, speed(solvedBbbv, ms)],
          [t.scores.clicks, clicks],
          [t.scores.efficiency, percent(solvedBbbv, clicks)],
        ]}
      />
      <small>
        {t.progress.split(split.opens, split.flags, split.chords)}{" "}
        {estimate !== null && t.progress.estimate(Math.ceil(estimate / 1000))} {t.progress.bbbvMeans}
      </small>
    </>
  );
};

/** The lost game stays lost: this is practice, from the position before its last move. */
const TakeBack: FC<GameProps> = ({ viewer: { t }, game }) =>
  (game.role === "player" || game.importedFrom) && game.status === "lost" && !isStop(game.lastMove) ? (
    <p class="actions">
      <a class="button primary" href={`/?again=${game.id}&move=${game.version}`}>
        {t.progress.takeBack}
      </a>
      {madeLastMove(game) && (
        <a class="button" href={`/learn/drills?game=${game.id}`}>
          {t.progress.drillIt}
        </a>
      )}
    </p>
  ) : null;

const Standing: FC<{ t: Texts; game: GameView; ranked: RankedView }> = ({ t, game, ranked }) => (
  <p>
    {traitsOf(game).contest === "level" &&
      (ranked.personalBest ? <strong>{t.scores.personalBest}</strong> : t.scores.best(time(t, ranked.bestMs)))}{" "}
    {t.scores.ranked(ranked.rank)}{" "}
    {traitsOf(game).contest === "level" && ranked.nextMs !== null && t.scores.toBeat(time(t, ranked.nextMs))}{" "}
    <a
      href={
        game.day ? `/daily/${game.day}/scores` : `/scores?${new URLSearchParams(boardFields(game.size, game.mode))}`
      }
    >
      {t.scores.seeTable}
    </a>
  </p>
);

const NamePrompt: FC<GameProps & { result: ResultView }> = ({ viewer, game, result }) => {
  const { t } = viewer;
  const back = `/games/${game.id}`;
  return result.named ? (
    <details>
      <summary>{t.play.changeName}</summary>
      <NameForm viewer={viewer} value={result.playerName} back={back} />
    </details>
  ) : (
    <>
      <h3>{t.play.askName}</h3>
      <NameForm viewer={viewer} value="" placeholder={result.playerName} back={back} />
    </>
  );
};

const PlayOn: FC<GameProps> = ({ viewer: { t, here }, game }) =>
  game.seats ? (
    <button type="submit" class="button primary" form="next-board">
      {game.hasMovedOn ? t.rooms.follow : t.rooms.next}
    </button>
  ) : (
    <a class="button primary" href={restartUrl(game, here)} data-restart>
      {t.play.playAgain}
    </a>
  );

function headingOf(t: Texts, game: GameView): string {
  if (game.status === "won") {
    if (game.role === "watcher" || game.seats) return t.play.won;
    return traitsOf(game).rules === "race" ? t.rooms.cleared : t.play.youWon;
  }
  if (isStop(game.lastMove)) return game.importedFrom ? t.players.unfinished : t.rooms.stopped;
  if (madeLastMove(game)) return t.play.youLost;
  const mover = game.seats?.find(({ movedLast }) => movedLast);
  return mover ? t.rooms.hitAMine(isolated(mover.name)) : t.play.lost;
}

/** The least that a player needs at the end. The stylesheet keeps it in view on any screen. */
const Outcome: FC<GameProps & { result: ResultView }> = ({ viewer, game, result: { ms, ranked } }) => {
  const { t } = viewer;
  const isPlayer = game.role === "player";

  const isBest = isPlayer && traitsOf(game).contest === "level" && ranked?.personalBest;
  return (
    <div class={`outcome ${game.status}${isBest ? " best" : ""}`}>
      <div>
        <h2>
          <span class="with-name">{headingOf(t, game)}</span> {isBest && <small>{t.scores.newBest}</small>}
        </h2>
        <p>
          {time(t, ms)}
          {ranked && ` · ${t.scores.place(ranked.rank)}`}
        </p>
      </div>
      {isPlayer && traitsOf(game).face !== "nothing" && <PlayOn viewer={viewer} game={game} />}
    </div>
  );
};

const WhatNext: FC<GameProps> = ({ viewer: { t }, game }) => {
  const url = `/games/${game.id}`;
  return (
    <>
      <p class="actions">
        <a class="button" href={`${url}/review`}>
          {t.learn.review}
        </a>
        <a class="button" href={`${url}/replay`}>
          {t.replays.name}
        </a>
        <a class="button" href={`/?again=${game.id}`}>
          {t.sharing.tryAgain}
        </a>
      </p>
      <p>
        {t.sharing.files} <a href={`${url}/board.mbf`}>{t.sharing.boardFile}</a> ·{" "}
        <a href={`${url}/replay.rawvf`}>{t.sharing.replayFile}</a>
      </p>
    </>
  );
};

export const Result: FC<GameProps & { verdict?: Judgement }> = ({ viewer, game, swap, verdict }) => {
  const { t } = viewer;
  const { result, unranked } = game;
  const won = game.status === "won";
  const isPlayer = game.role === "player";
  return (
    <div id="result" hx-swap-oob={swap}>
      {result && (
        <section class="ending">
          <Outcome viewer={viewer} game={game} result={result} />
          <div class="card">
            {!won && <LossVerdict t={t} game={game} judgement={verdict} />}
            <TakeBack viewer={viewer} game={game} />
            <Figures t={t} result={result} isLost={!won} />
            {won && result.noFlag && (
              <p>
                <span class="badge">{t.scores.noFlag}</span>
              </p>
            )}
            {result.ranked && <Standing t={t} game={game} ranked={result.ranked} />}
            {isPlayer && result.wait && (
              <p id="held">
                <strong>{t.scores.held}</strong>
                <br />
                {whyHeld(t, result.wait)}
              </p>
            )}
            {won && unranked && (
              <p>
                <strong>{t.play.unranked}</strong> {t.play.whyUnranked[unranked]}
              </p>
            )}
            {isPlayer && (result.ranked || result.wait) && <NamePrompt viewer={viewer} game={game} result={result} />}
            {isPlayer && traitsOf(game).contest === "day" && <DailyLine viewer={viewer} game={game} result={result} />}
            {game.day && <TimeLeft t={t} day={game.day} now={game.shownAt} />}
            <WhatNext viewer={viewer} game={game} />
            {!isPlayer && <ReportLink t={t} path={`/games/${game.id}`} />}
          </div>
        </section>
      )}
    </div>
  );
};
