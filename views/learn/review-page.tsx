import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { type Explanation, type Judgement, VERDICTS } from "../../src/rules/advice.ts";
import type { ReviewView } from "../../src/services/learn/visible.ts";
import { DiscrepancyBanner } from "../games/discrepancy.tsx";
import { chanceText, time } from "../ui/format.ts";
import { Grid } from "../ui/grid.tsx";
import { boardName } from "../ui/names.tsx";
import { Page } from "../ui/page.tsx";
import { Details, FigureList, More, type Swap } from "../ui/parts.tsx";
import { withPlace } from "../ui/place.tsx";
import { PlayArea } from "../ui/play-area.tsx";
import { StillBoard, StillDashboard } from "../ui/still-board.tsx";
import { Table } from "../ui/table.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { Explained, PractiseFrom } from "./advice.tsx";
import { ChosenWait, patternText, Shades, TimeSpent, Waits } from "./timing.tsx";

/** A list shows this many moves on each side of the chosen one. */
const NEARBY_MOVES = 150;

/** Of two steps asked for at once, the later wins. */
const IN_PLACE = { "hx-swap:inherited": "none", "hx-sync:inherited": "#review:replace" };

function riskText(t: Texts, { risk }: Judgement): string {
  return risk === null ? "–" : chanceText(t, risk);
}

interface PartProps {
  t: Texts;
  review: ReviewView;
  swap?: Swap;
}

/** A link to a move, counted from 0. htmx swaps the parts in, and a plain browser lands on `place`. */
function stepTo({ game }: ReviewView, move: number, place = ""): Record<string, string> {
  return { href: `?move=${move + 1}${place}`, "hx-get": `/games/${game.id}/review?move=${move + 1}&parts=on` };
}

const MoveList: FC<PartProps & { list: "notSafe" | "allMoves" }> = ({ t, review, swap, list }) => {
  const { judgements, chosen, shown } = review;
  const moves = [...judgements.keys()].filter((move) => list === "allMoves" || judgements[move].verdict !== "safe");
  if (moves.length === 0) return null;
  const middle = moves.findLastIndex((move) => move <= chosen);
  return (
    <div id={list} hx-swap-oob={swap}>
      <Table label={t.learn[list]} columns={[t.learn.move, t.learn.verdict, t.learn.risk]}>
        {moves.slice(Math.max(0, middle - NEARBY_MOVES), middle + NEARBY_MOVES + 1).map((move) => (
          <tr id={`${list}${move}`} aria-current={move === chosen && shown.kind === "move" ? "true" : undefined}>
            <td>{move + 1}</td>
            <th scope="row">
              <a {...stepTo(review, move)}>{t.learn.verdicts[judgements[move].verdict]}</a>
            </th>
            <td>{riskText(t, judgements[move])}</td>
          </tr>
        ))}
      </Table>
    </div>
  );
};

/** Both keys stay at either end of the game, so that the one with the focus is never taken away. */
const Steps: FC<PartProps> = ({ t, review, swap }) => {
  const { judgements, chosen, shown } = review;
  const isOnMove = shown.kind === "move";
  const key = (id: "previousMove" | "nextMove", move: number) => (
    <a
      id={id}
      class="button key"
      aria-disabled={judgements[move] ? undefined : "true"}
      {...stepTo(review, judgements[move] ? move : Math.max(0, chosen), `#${id}`)}
    >
      {t.learn[id]}
    </a>
  );
  return (
    <div id="steps" class="keys" hx-swap-oob={swap}>
      <small aria-hidden="true">
        {isOnMove && `${chosen + 1}/${judgements.length} · ${t.learn.verdicts[judgements[chosen].verdict]}`}
        {shown.kind === "wait" &&
          `${t.learn.timing.waited({ time: time(t, shown.hesitation.ms) })} · ${patternText(t, shown.hesitation)}`}
        {review.board.heat && <Shades t={t} darkestMs={review.board.heat.darkestMs} />}
      </small>
      {key("previousMove", isOnMove ? chosen - 1 : chosen)}
      {key("nextMove", chosen + 1)}
    </div>
  );
};

const ChosenMove: FC<PartProps & { explanation: Explanation }> = ({ t, review, explanation }) => {
  const { game, judgements, chosen, board } = review;
  const judgement = judgements[chosen];
  const { verdict, index, isChord } = judgement;
  return (
    <>
      <h2 class="spoken">{t.learn.moveOf({ move: chosen + 1, moves: judgements.length })}</h2>
      <p>
        <strong>{t.learn.verdicts[verdict]}</strong> · {t.play.risk({ percent: riskText(t, judgement) })}
      </p>
      <p>{withPlace(board, explanation.move, t.learn[isChord ? "chorded" : "opened"])}</p>
      <Explained t={t} board={board} judgement={judgement} explanation={explanation} />
      {board.chances && <small>{t.learn.legend}</small>}
      {verdict === "tooComplex" && <small>{t.learn.tooComplex}</small>}
      <PractiseFrom t={t} game={game} index={index} />
    </>
  );
};

const Chosen: FC<PartProps> = ({ t, review, swap }) => {
  const { shown } = review;
  return (
    <section id="chosen" class="panel" aria-live="polite" aria-atomic="true" hx-swap-oob={swap}>
      {shown.kind === "move" && <ChosenMove t={t} review={review} explanation={shown.explanation} />}
      {shown.kind === "wait" && <ChosenWait t={t} review={review} hesitation={shown.hesitation} />}
      {shown.kind === "time" && <TimeSpent t={t} review={review} />}
    </section>
  );
};

/** What another move changes. Morphing it in keeps the scroll, the focus and an open list. */
export const ReviewStep: FC<PartProps> = ({ t, review }) => {
  const props = { t, review, swap: "outerMorph" } as const;
  return (
    <>
      <StillDashboard t={t} board={review.board} swap="outerMorph" />
      <Grid t={t} board={review.board} swap="outerMorph" />
      <Steps {...props} />
      <Chosen {...props} />
      <Waits {...props} />
      <MoveList {...props} list="notSafe" />
      <MoveList {...props} list="allMoves" />
    </>
  );
};

export const ReviewPage: FC<{ viewer: Viewer; review: ReviewView }> = ({ viewer, review }) => {
  const { t } = viewer;
  const { game, judgements, board } = review;
  const title = t.learn.reviewTitle({ board: boardName(t, game.size, game.mode) });
  const counts = VERDICTS.map(
    (each) => [t.learn.verdicts[each], judgements.filter(({ verdict }) => verdict === each).length] as const,
  );
  return (
    <Page viewer={viewer} title={title} scripted hasBoard>
      <PlayArea
        id="review"
        {...IN_PLACE}
        head={<h1 class="heading sentence">{title}</h1>}
        dock={
          <>
            <DiscrepancyBanner t={t} imported={game.imported} />
            <Chosen t={t} review={review} />
          </>
        }
        rest={
          <>
            <Waits t={t} review={review} />
            <div class="panel">
              <FigureList figures={counts.filter(([, count]) => count > 0)} />
              <MoveList t={t} review={review} list="notSafe" />
              <Details summary={t.learn.allMoves}>
                <MoveList t={t} review={review} list="allMoves" />
              </Details>
              <More href={`/games/${game.id}`}>{t.learn.backToGame}</More>
            </div>
          </>
        }
      >
        <StillBoard t={t} board={board} />
        <Steps t={t} review={review} />
      </PlayArea>
    </Page>
  );
};
