import { insertBoard } from "../../db/play/boards.ts";
import { findGame, gameById, insertGame, saveStatus } from "../../db/play/games.ts";
import { logLength } from "../../db/play/move-encoding.ts";
import { saveMoves } from "../../db/play/move-log.ts";
import { insertImport } from "../../db/replays.ts";
import type { ImportedGame, Read } from "../../jobs/imports.ts";
import { KINDS } from "../../rules/kind.ts";
import type { Layout } from "../../rules/layout.ts";
import type { Cause } from "../../rules/refusal.ts";
import { Refusal } from "../../rules/refusal.ts";
import { sizeOf } from "../../rules/size.ts";
import type { Dependencies } from "../dependencies.ts";
import { existingGame } from "../games/access.ts";
import { bytesOfGame } from "../play/save.ts";
import { derivedToken } from "../tokens.ts";
import { enrol, type Visitor } from "../visitors/visitors.ts";
import { type Transaction, write } from "../write.ts";

const LONGEST_LINK_BYTES = 1000;

// Files are read on the solver's thread, because a long one would hold up moves.

function unlessRefused<T>(answer: Read<T>): T {
  if ("read" in answer) return answer.read;
  throw new Refusal<Cause>(answer.code, answer.facts as never).onLine(answer.line);
}

/** The id of the game that some pasted words link to, if they are a line with such a link. */
export function linkedGameId(deps: Dependencies, text: Buffer): string | undefined {
  const [, id] =
    /^.*(?:\/games\/|[?&]again=)([\w-]+).*$/.exec(text.length <= LONGEST_LINK_BYTES ? text.toString().trim() : "") ??
    [];
  return id && existingGame(deps, id).publicId;
}

export async function importBoard(
  { solver }: Dependencies,
  { address }: Visitor,
  file: Uint8Array,
): Promise<{ layout: Layout; first: number | null }> {
  return unlessRefused(await solver.run(address, "readBoard", file));
}

/** Stores a file's game, and returns its id, or null if the file is no replay. The same file from the same browser is the same game. */
export async function importReplay(deps: Dependencies, visitor: Visitor, file: Uint8Array): Promise<string | null> {
  const game = unlessRefused(await deps.solver.run(visitor.address, "readReplay", file));
  if (!game) return null;
  const publicId = derivedToken(`${visitor.token} ${game.digest}`);
  await write(deps, visitor, (tx) => findGame(tx.db, publicId) ?? store(tx, visitor, publicId, game));
  return publicId;
}

function store(tx: Transaction, visitor: Visitor, publicId: string, imported: ImportedGame): void {
  const { db } = tx;
  const { start, cells, status, ms, program, player, playedAt, discrepancy } = imported;
  tx.reserve(bytesOfGame(imported.layout) + imported.log.length);
  // A Buffer that passes between threads arrives as a plain array of bytes.
  const [layout, log] = [{ ...imported.layout, bits: Buffer.from(imported.layout.bits) }, Buffer.from(imported.log)];
  const boardId = insertBoard(db, { layout, mode: "classic", start });
  const facts = { kind: "imported", mode: "classic", unranked: KINDS.imported.unranked, movedAt: tx.now() } as const;
  const gameId = insertGame(db, { ...sizeOf(layout), ...facts, publicId, boardId, playerId: enrol(tx, visitor).id });
  // Pruning goes by the clock's zero, so that is the moment of the import.
  const game = {
    ...gameById(db, gameId),
    cells,
    status,
    log,
    version: logLength(log),
    elapsedMs: ms,
    clockZero: tx.gameClock.read(),
  };
  saveMoves(db, game);
  saveStatus(db, game);
  insertImport(db, { gameId, program, player, playedAt, discrepancy });
}
