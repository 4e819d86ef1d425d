import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import type { Certainty, Clash, Explanation, Hint, Judgement } from "../../src/rules/advice.ts";
import { isOpen } from "../../src/rules/cell.ts";
import { isStop } from "../../src/rules/move.ts";
import type { BoardView, GameView, Sign } from "../../src/services/play/visible.ts";
import { chanceText } from "../ui/format.ts";
import { ChangedCells, signsIn } from "../ui/grid.tsx";
import { Details, More, type Swap } from "../ui/parts.tsx";
import { withPlace } from "../ui/place.tsx";

function proofText({ learn: { because } }: Texts, board: BoardView, hint: Certainty): string {
  const [first, second] = hint.numbers.slice(0, 2).map((cell) => board.cells[cell]);
  const [lacks, overlap] = hint.needs;
  const isMine = hint.kind === "mine";
  switch (hint.reason) {
    case "single":
      return isMine ? because.full(first) : because.satisfied(first);
    case "pair":
      return isMine ? because.pairMine(first, second, lacks, overlap) : because.pairSafe(first, second, overlap);
    case "several":
      return because.several(hint.numbers.length);
    default:
      return because[hint.reason];
  }
}

/** Why a cell is certain, in words that point at the marks of `notesOf`. */
export function reasonText(t: Texts, board: BoardView, certainty: Certainty): string {
  const proof = proofText(t, board, certainty);
  const { length } = certainty.unprovedFlags;
  return length > 0 ? `${proof} ${t.learn.because.unproved(length)}` : proof;
}

export function hintText(t: Texts, board: BoardView, hint: Hint): Child {
  if (hint.kind === "tooComplex") return t.learn.tooComplex;
  if (hint.kind !== "guess") {
    return (
      <>
        {withPlace(t, board, hint.cell, t.learn.found[hint.kind])} {reasonText(t, board, hint)}
      </>
    );
  }
  const least = hint.chances.reduce(
    (low, chance, cell) => (isOpen(board.cells[cell]) ? low : Math.min(low, chance)),
    1,
  );
  return t.learn.guess(chanceText(least));
}

export const HintPanel: FC<{ t: Texts; game: GameView; swap?: Swap }> = ({ t, game, swap }) => (
  <div id="advice" hx-swap-oob={swap}>
    {game.hint && (
      <Details summary={t.play.controls.hint.name} open>
        <p>
          {hintText(t, game, game.hint)} {"cell" in game.hint && <a href={`#c${game.hint.cell}`}>{t.learn.showMe}</a>}
        </p>
      </Details>
    )}
  </div>
);

/** What the player could have done in place of a move that was not safe. */
function betterText(t: Texts, board: BoardView, { leastRisk, risk }: Judgement, explanation: Explanation): Child {
  const { safeCell, openedSafeCell, wrongFlags } = explanation;
  if (safeCell !== null) {
    if (wrongFlags.includes(safeCell)) return withPlace(t, board, safeCell, t.learn.safeUnderFlag);
    return withPlace(t, board, safeCell, openedSafeCell ? t.learn.safeAlone : t.learn.safeInstead);
  }
  if (leastRisk === null || risk === null || chanceText(leastRisk) === chanceText(risk)) return "";
  return t.learn.lessRisky(chanceText(leastRisk));
}

function doomText(t: Texts, board: BoardView, proof: Certainty | Clash): Child {
  if (proof.kind === "clash") return t.learn.clash(proof.usesCounter);
  return (
    <>
      {withPlace(t, board, proof.cell, proof.kind === "mine" ? t.learn.wasMine : t.learn.wasWrongFlag)}{" "}
      {reasonText(t, board, proof)}
    </>
  );
}

/** What each sign on the board means. A screen reader hears the same from the cells. */
export const Legend: FC<{ t: Texts; board: BoardView }> = ({ t, board }) => {
  const signs = new Set([...(board.notes?.values() ?? [])].flatMap(signsIn));
  return (
    <p class="legend" aria-hidden="true">
      {Object.entries(t.learn.signs)
        .filter(([sign]) => signs.has(sign as Sign))
        .map(([sign, meaning]) => (
          <small>
            <i data-note={sign} />
            {meaning}
          </small>
        ))}
    </p>
  );
};

/** Leads to practice from just before the move at `index` of the game's log. */
export const PractiseFrom: FC<{ t: Texts; game: GameView; index: number }> = ({ t, game, index }) => (
  <p class="actions">
    <a class="button" href={`/?again=${game.id}&move=${index + 1}`}>
      {t.learn.practiseFromHere}
    </a>
  </p>
);

interface ExplainedProps {
  t: Texts;
  board: BoardView;
  judgement: Judgement;
  explanation: Explanation;
}

/** The words for the signs that an explanation puts on the board. */
export const Explained: FC<ExplainedProps> = ({ t, board, judgement, explanation }) => {
  const { proof, wrongFlags, hit, safeCell } = explanation;
  const isAboutSafeCell = proof !== undefined && proof.kind !== "clash" && proof.cell === safeCell;
  const better = judgement.verdict !== "safe" && betterText(t, board, judgement, explanation);
  return (
    <>
      {wrongFlags.length > 0 && <p>{t.learn.lostChord(wrongFlags.length, hit.length)}</p>}
      {proof && !isAboutSafeCell && <p>{doomText(t, board, proof)}</p>}
      {better && (
        <p>
          {better} {isAboutSafeCell && reasonText(t, board, proof)}
        </p>
      )}
      <Legend t={t} board={board} />
    </>
  );
};

export function madeLastMove({ role, seats, seat }: GameView): boolean {
  return role === "player" && (!seats || seats.some((each) => each.movedLast && each.seat === seat));
}

interface VerdictProps {
  t: Texts;
  game: GameView;
  judgement: Judgement | undefined;
  isRetry?: boolean;
  swap?: Swap;
}

/**
 * Until it has the judgement it asks for it, so that the answer to the losing click never waits for the solver. It
 * goes on asking until an answer takes its place.
 */
export const LossVerdict: FC<VerdictProps> = ({ t, game, judgement, isRetry }) => {
  if (game.status !== "lost" || game.sealed || isStop(game.lastMove)) return null;
  const { explanation } = game;
  if (!judgement || !explanation) {
    return (
      <p
        id="thinking"
        class="comparison"
        hx-get={`/games/${game.id}/verdict`}
        hx-trigger={isRetry ? "every 3s" : "load, every 3s"}
        hx-sync="this:drop"
        hx-swap="outerHTML"
        data-poll
      >
        {t.learn.thinking}
      </p>
    );
  }
  const { verdict, risk } = judgement;
  const isJudged = verdict !== "safe" && verdict !== "tooComplex" && risk !== null;
  return (
    <p id="verdict" class="comparison">
      {isJudged ? t.learn.loss[verdict](chanceText(risk)) : t.learn.tooComplex}{" "}
      <a href={`#c${explanation.move}`}>{t.learn.showMe}</a>
    </p>
  );
};

/** The verdict at length. It is empty until there is one. */
export const LossExplanation: FC<VerdictProps> = ({ t, game, judgement, swap }) => (
  <div id="explanation" class="stack" hx-swap-oob={swap}>
    {judgement && game.explanation && (
      <Explained t={t} board={game} judgement={judgement} explanation={game.explanation} />
    )}
    {game.hasDrill && <More href={`/learn/drills?game=${game.id}`}>{t.progress.drillIt}</More>}
  </div>
);

/** The answer to a page that asked for its verdict: the words, and the cells that they point at. */
export const VerdictUpdate: FC<VerdictProps> = (props) => (
  <>
    <LossVerdict {...props} isRetry />
    <LossExplanation {...props} swap="outerHTML" />
    {props.game.explanation && (
      <ChangedCells t={props.t} board={props.game} cells={[...(props.game.notes?.keys() ?? [])]} />
    )}
  </>
);
