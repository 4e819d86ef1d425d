import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { estimatedMs } from "../../src/rules/ranking.ts";
import type { GameView, ResultView } from "../../src/services/games/visible.ts";
import { numberText, percent, speed, time } from "../ui/format.ts";
import { nameText } from "../ui/names.tsx";
import { Details, FigureList, FileLink, More } from "../ui/parts.tsx";
import { ReportLink } from "../ui/report-link.tsx";
import { NameForm } from "../visitors/name-form.tsx";
import type { GameProps } from "./board.tsx";
import { LastGames } from "./last-games.tsx";
import { LinkOffer } from "./link-offer.tsx";
import { scoresUrlOf, takeBackUrl } from "./links.ts";

interface Props {
  t: Texts;
  game: GameView;
  result: ResultView;
}

const Figures: FC<Props> = ({ t, game, result }) => {
  const { ms, bbbv, solvedBbbv, clicks, split } = result;
  const isWon = game.status === "won";
  const estimate = isWon ? null : estimatedMs(result);
  return (
    <>
      <FigureList
        figures={[
          [t.scores.time, time(t, ms)],
          [t.scores.bbbv, solvedBbbv === bbbv ? bbbv : `${solvedBbbv}/${bbbv}`],
          [t.scores.speed, speed(t, solvedBbbv, ms)],
          [t.scores.clicks, clicks],
          [t.scores.efficiency, percent(t, solvedBbbv, clicks)],
          ...(estimate === null
            ? []
            : [
                [
                  t.progress.atThisPace,
                  t.site.seconds({ seconds: numberText(t, Math.ceil(estimate / 1000)) }),
                ] as const,
              ]),
        ]}
      />
      {game.role === "player" && <LastGames t={t} runs={result.lastGames} />}
      <small>
        {isWon && result.noFlag && <span class="badge">{t.scores.noFlag}</span>}{" "}
        {t.progress.split({ opens: split.opens, flags: split.flags, chords: split.chords })} {t.progress.bbbvMeans}
      </small>
    </>
  );
};

const Standing: FC<Props> = ({ t, game, result: { ranked, own } }) => {
  if (!ranked) return null;
  const hasBetterHeld = game.role === "player" && own !== null && own.bestMs < ranked.bestMs;
  return (
    <p>
      <a href={scoresUrlOf(game)}>
        {(hasBetterHeld ? t.scores.inTable : t.scores.standing)({ best: time(t, ranked.bestMs), rank: ranked.rank })}
      </a>{" "}
      {ranked.nextMs !== null && t.scores.toBeat({ time: time(t, ranked.nextMs) })}
    </p>
  );
};

const Links: FC<Props> = ({ t, game }) => {
  const url = `/games/${game.id}`;
  const takeBack = takeBackUrl(game);
  return (
    <p class="links">
      {takeBack && game.seats && <More href={takeBack}>{t.progress.takeBack}</More>}
      <More href={`${url}/replay`} rel="nofollow">
        {t.replays.name}
      </More>
      <More href={`/?again=${game.id}`}>{t.sharing.tryAgain}</More>
      <FileLink href={`${url}/board.mbf`}>{t.sharing.boardFile}</FileLink>
      <FileLink href={`${url}/replay.rawvf`}>{t.sharing.replayFile}</FileLink>
    </p>
  );
};

/** What follows a result in the panel: its forms, and the details. `explanation` is what the solver says of a loss, at length. */
export const Aftermath: FC<GameProps & { explanation: Child }> = ({ viewer, game, swap, explanation }) => {
  const { t } = viewer;
  const { result } = game;
  if (!result) return <div id="aftermath" hx-swap-oob={swap} />;
  const props = { t, game, result };
  const isPlayer = game.role === "player";
  return (
    <div id="aftermath" hx-swap-oob={swap}>
      <div class="panel">
        <Details id="details" summary={t.play.details}>
          <Figures {...props} />
          {explanation}
          <Standing {...props} />
          <Links {...props} />
          {!isPlayer && <ReportLink t={t} path={`/games/${game.id}`} />}
        </Details>
        {isPlayer && result.own?.isHidden === false && !result.named && (
          <NameForm
            viewer={viewer}
            label={t.play.askName}
            value=""
            placeholder={nameText(t, result.playerName)}
            back={`/games/${game.id}`}
          />
        )}
        {isPlayer && result.linkOffer && <LinkOffer viewer={viewer} fields={result.linkOffer} />}
      </div>
    </div>
  );
};
