import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { Certainty, Hint } from "../../src/rules/advice.ts";
import { isOpen } from "../../src/rules/cell.ts";
import type { BoardView, PlayView } from "../../src/services/play/visible.ts";
import { chanceText } from "../ui/format.ts";
import type { Swap } from "../ui/parts.tsx";
import { withPlace } from "../ui/place.tsx";

function proofText({ learn: { because } }: Texts, board: BoardView, hint: Certainty): string {
  const [first, second] = hint.numbers.slice(0, 2).map((cell) => board.cells[cell]);
  const [lacks, overlap] = hint.needs;
  const isMine = hint.kind === "mine";
  switch (hint.reason) {
    case "single":
      return isMine ? because.full({ number: first }) : because.satisfied({ number: first });
    case "pair":
      if (isMine && overlap === 0) return because.pairSatisfied({ first, second, lacks });
      return isMine
        ? because.pairMine({ first, second, lacks, overlap })
        : because.pairSafe({ first, second, overlap });
    case "several":
      return because.several({ count: hint.numbers.length });
    default:
      return because[hint.reason];
  }
}

/** Why a cell is certain, in words that point at the marks of `notesOf`. */
export function reasonText(t: Texts, board: BoardView, certainty: Certainty): string {
  const proof = proofText(t, board, certainty);
  const { length } = certainty.unprovedFlags;
  return length > 0 ? `${proof} ${t.learn.because.unproved({ flags: length })}` : proof;
}

export function hintText(t: Texts, board: BoardView, hint: Hint): Child {
  if (hint.kind === "tooComplex") return t.learn.tooComplex;
  if (hint.kind !== "guess") {
    return (
      <>
        {withPlace(board, hint.cell, t.learn.found[hint.kind])} {reasonText(t, board, hint)}
      </>
    );
  }
  const least = hint.chances.reduce(
    (low, chance, cell) => (isOpen(board.cells[cell]) ? low : Math.min(low, chance)),
    1,
  );
  return t.learn.guess({ least: chanceText(t, least) });
}

/** It leads to a cell that the words beside it speak of. */
export const ShowMe: FC<{ t: Texts; cell: number }> = ({ t, cell }) => (
  <a class="to-cell" href={`#c${cell}`}>
    {t.learn.showMe}
  </a>
);

export const HintPanel: FC<{ t: Texts; game: PlayView; swap?: Swap }> = ({ t, game, swap }) => (
  <div id="advice" hx-swap-oob={swap}>
    {game.hint && (
      <p class="callout">
        <b>{t.play.controls.hint.name}</b> {hintText(t, game, game.hint)}{" "}
        {"cell" in game.hint && <ShowMe t={t} cell={game.hint.cell} />}
      </p>
    )}
  </div>
);
