import { matchesOf, resultsOfMatch } from "../../db/rooms/matches.ts";
import { asText, CSV_START, csvLine } from "../../formats/csv.ts";
import { nameInFile } from "../../rules/name.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { existingRoom, visitOf } from "./roll.ts";
import { peopleAmong } from "./standings.ts";

const COLUMNS = ["round", "rank", "name", "seconds", "percent_cleared", "points", "total"];

/** A row for each racer in each round of a match: the one with this number, or else the latest that has had a round. */
export function resultsAsCsv(deps: Dependencies, visitor: Visitor, code: string, number?: number): string {
  const { room } = visitOf(deps, visitor, existingRoom(deps, code));
  const match = matchesOf(deps.db, room.id).find((each) =>
    number === undefined ? each.played > 0 : each.number === number,
  );
  if (!match && number !== undefined) throw new Refusal("unknownMatch");
  const personOf = peopleAmong(deps, room, []);
  const totals = new Map<number, number>();
  const rows = (match ? resultsOfMatch(deps.db, match) : []).map(({ racerId, finishMs, points, ...result }) => {
    const total = (totals.get(racerId) ?? 0) + points;
    totals.set(racerId, total);
    const shown = personOf(racerId).name;
    const name = shown ? asText(nameInFile(shown)) : "";
    // Points from before results were stored belong to no round.
    if (result.round === 0) return [null, null, name, null, null, points, total];
    const seconds = finishMs === null ? null : (finishMs / 1000).toFixed(3);
    return [result.number, result.rank, name, seconds, result.percent, points, total];
  });
  return CSV_START + [COLUMNS, ...rows].map(csvLine).join("");
}
