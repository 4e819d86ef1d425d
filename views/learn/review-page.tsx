import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { type Judgement, VERDICTS } from "../../src/rules/advice.ts";
import type { ReviewView } from "../../src/services/learn/visible.ts";
import { boardName, chanceText } from "../ui/format.ts";
import { Page } from "../ui/page.tsx";
import { withPlace } from "../ui/place.tsx";
import { StillBoard } from "../ui/still-board.tsx";
import { Table } from "../ui/table.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { betterText } from "./advice.tsx";

/** A list shows this many moves on each side of the chosen one. */
const NEARBY_MOVES = 150;

function riskText({ risk }: Judgement): string {
  return risk === null ? "–" : chanceText(risk);
}

const MoveList: FC<{ t: Texts; label: string; review: ReviewView; moves: number[] }> = ({
  t,
  label,
  review,
  moves,
}) => {
  const middle = moves.findLastIndex((move) => move <= review.chosen);
  return (
    <Table label={label} columns={[t.learn.move, t.learn.verdict, t.learn.risk]}>
      {moves.slice(Math.max(0, middle - NEARBY_MOVES), middle + NEARBY_MOVES + 1).map((move) => (
        <tr aria-current={move === review.chosen ? "true" : undefined}>
          <td>{move + 1}</td>
          <th scope="row">
            <a href={`?move=${move + 1}`}>{t.learn.verdicts[review.judgements[move].verdict]}</a>
          </th>
          <td>{riskText(review.judgements[move])}</td>
        </tr>
      ))}
    </Table>
  );
};

const ChosenMove: FC<{ t: Texts; review: ReviewView }> = ({ t, review: { judgements, chosen, board } }) => {
  const judgement = judgements[chosen];
  const { verdict, cell, isChord } = judgement;
  return (
    <section class="card">
      <h2>{t.learn.moveOf(chosen + 1, judgements.length)}</h2>
      <p class="lead">
        <strong>{t.learn.verdicts[verdict]}</strong> · {t.play.risk(riskText(judgement))}
      </p>
      <p>
        {withPlace(t, board, cell, t.learn[isChord ? "chorded" : "opened"])} {betterText(t, board, judgement)}
      </p>
      {board.chances && <small>{t.learn.legend}</small>}
      {verdict === "tooComplex" && <small>{t.learn.tooComplex}</small>}
    </section>
  );
};

export const ReviewPage: FC<{ viewer: Viewer; review: ReviewView }> = ({ viewer, review }) => {
  const { t } = viewer;
  const { game, judgements, chosen, board } = review;
  const title = t.learn.reviewTitle(boardName(t, game.size, game.mode));
  const all = [...judgements.keys()];
  const notSafe = all.filter((move) => judgements[move].verdict !== "safe");
  const counts = VERDICTS.map((each) => [each, judgements.filter(({ verdict }) => verdict === each).length] as const);
  return (
    <Page viewer={viewer} title={title} scripted unlisted>
      <h1 class="heading">{title}</h1>
      <div class="play-area playback">
        <StillBoard t={t} board={board}>
          <div class="tools">
            {chosen > 0 && (
              <a class="key" href={`?move=${chosen}`}>
                {t.learn.previousMove}
              </a>
            )}
            {chosen + 1 < judgements.length && (
              <a class="key" href={`?move=${chosen + 2}`}>
                {t.learn.nextMove}
              </a>
            )}
          </div>
        </StillBoard>
        <div class="panels">
          <ChosenMove t={t} review={review} />
          <div class="card">
            <dl class="figures">
              {counts
                .filter(([, count]) => count > 0)
                .map(([verdict, count]) => (
                  <div>
                    <dt>{t.learn.verdicts[verdict]}</dt>
                    <dd>{count}</dd>
                  </div>
                ))}
            </dl>
            {notSafe.length > 0 && <MoveList t={t} label={t.learn.notSafe} review={review} moves={notSafe} />}
            <details>
              <summary>{t.learn.allMoves}</summary>
              <MoveList t={t} label={t.learn.allMoves} review={review} moves={all} />
            </details>
            <a href={`/games/${game.id}`}>{t.learn.backToGame}</a>
          </div>
        </div>
      </div>
    </Page>
  );
};
