import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { say } from "../../src/i18n/texts.ts";
import type { Certainty, Clash, Explanation, Judgement } from "../../src/rules/advice.ts";
import { isStop } from "../../src/rules/move.ts";
import type { GameView } from "../../src/services/games/visible.ts";
import type { BoardView, Sign } from "../../src/services/play/visible.ts";
import type { GameProps } from "../games/board.tsx";
import { Outcome } from "../games/outcome.tsx";
import { Aftermath } from "../games/result.tsx";
import { reasonText, ShowMe } from "../play/hint.tsx";
import { withRipple } from "../play/ripple.ts";
import { chanceText } from "../ui/format.ts";
import { ChangedCells, signsIn } from "../ui/grid.tsx";
import { More, type Swap } from "../ui/parts.tsx";
import { withPlace } from "../ui/place.tsx";

/** What the player could have done in place of a move that was not safe. */
function betterText(t: Texts, board: BoardView, { leastRisk, risk }: Judgement, explanation: Explanation): Child {
  const { safeCell, openedSafeCell, wrongFlags } = explanation;
  if (safeCell !== null) {
    if (wrongFlags.includes(safeCell)) return withPlace(board, safeCell, t.learn.safeUnderFlag);
    return withPlace(board, safeCell, openedSafeCell ? t.learn.safeAlone : t.learn.safeInstead);
  }
  if (leastRisk === null || risk === null || chanceText(t, leastRisk) === chanceText(t, risk)) return "";
  return t.learn.lessRisky({ risk: chanceText(t, leastRisk) });
}

/** What was certain in a game that is over, and why. */
export function pastText(t: Texts, board: BoardView, proof: Certainty | Clash): Child {
  if (proof.kind === "clash") return proof.usesCounter ? t.learn.clashWithCounter : t.learn.clash;
  const was = { safe: t.learn.wasSafe, mine: t.learn.wasMine, wrongFlag: t.learn.wasWrongFlag };
  return (
    <>
      {withPlace(board, proof.cell, was[proof.kind])} {reasonText(t, board, proof)}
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

/** Why the move had to lose, if the board showed that. */
const Doom: FC<ExplainedProps> = ({ t, board, explanation: { proof, wrongFlags, hit, safeCell } }) => (
  <>
    {wrongFlags.length > 0 && <p>{t.learn.lostChord({ flags: wrongFlags.length, mines: hit.length })}</p>}
    {proof && (proof.kind === "clash" || proof.cell !== safeCell) && <p>{pastText(t, board, proof)}</p>}
  </>
);

/** What would have been better, and what the signs on the board mean. */
const Better: FC<ExplainedProps> = ({ t, board, judgement, explanation }) => {
  const { proof, safeCell } = explanation;
  const better = judgement.verdict !== "safe" && betterText(t, board, judgement, explanation);
  return (
    <>
      {better && (
        <p>
          {better} {proof && proof.kind !== "clash" && proof.cell === safeCell && reasonText(t, board, proof)}
        </p>
      )}
      <Legend t={t} board={board} />
    </>
  );
};

/** The words for the signs that an explanation puts on the board. */
export const Explained: FC<ExplainedProps> = (props) => (
  <>
    <Doom {...props} />
    <Better {...props} />
  </>
);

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
const LossVerdict: FC<VerdictProps> = ({ t, game, judgement, isRetry }) => {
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
      {isJudged ? say(t.learn.loss[verdict], { risk: chanceText(t, risk) }) : t.learn.tooComplex}{" "}
      <ShowMe
        t={t}
        cell={verdict === "needlessGuess" ? (explanation.safeCell ?? explanation.move) : explanation.move}
      />
    </p>
  );
};

/** These two are empty until there is a verdict. */
const LossReason: FC<VerdictProps> = ({ t, game, judgement, swap }) => (
  <div id="reason-lost" hx-swap-oob={swap}>
    {judgement && game.explanation && <Doom t={t} board={game} judgement={judgement} explanation={game.explanation} />}
  </div>
);

const LossExplanation: FC<VerdictProps> = ({ t, game, judgement, swap }) => (
  <div id="explanation" class="stack" hx-swap-oob={swap}>
    {judgement && game.explanation && (
      <Better t={t} board={game} judgement={judgement} explanation={game.explanation} />
    )}
    {game.hasDrill && <More href={`/learn/drills?game=${game.id}`}>{t.progress.drillIt}</More>}
  </div>
);

type JudgedProps = GameProps & { verdict?: Judgement };

/** The two parts of a game's result, with what the solver says of a loss. */
export const JudgedOutcome: FC<JudgedProps> = ({ verdict, ...props }) => {
  const judged = { t: props.viewer.t, game: props.game, judgement: verdict };
  return <Outcome {...props} verdict={<LossVerdict {...judged} />} reason={<LossReason {...judged} />} />;
};

export const JudgedAftermath: FC<JudgedProps> = ({ verdict, ...props }) => (
  <Aftermath {...props} explanation={<LossExplanation t={props.viewer.t} game={props.game} judgement={verdict} />} />
);

/** The answer to a page that asked for its verdict: the words, and the cells that they point at. */
export const VerdictUpdate: FC<VerdictProps> = (props) => {
  const { t, game } = props;
  const cells = [...(game.notes?.keys() ?? [])];
  return (
    <>
      <LossVerdict {...props} isRetry />
      <LossReason {...props} swap="outerHTML" />
      <LossExplanation {...props} swap="outerHTML" />
      {/* A quick verdict arrives while the mines are still appearing, and must not cut that short. */}
      {game.explanation && <ChangedCells t={t} board={withRipple(game, { cells, opened: [] })} cells={cells} />}
    </>
  );
};
