import type { Layout } from "../../rules/layout.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Visitor } from "../players/visitors.ts";

/** Reads a board on the solver's thread: a file of very many lines would hold up moves. */
export async function importBoard({ solver }: Dependencies, { address }: Visitor, file: Uint8Array): Promise<Layout> {
  const read = await solver.run(address, "readBoard", file);
  if ("layout" in read) return read.layout;
  throw Object.assign(new Refusal(read.code, ...read.facts), { line: read.line });
}
