// Counts the arrangements of one part, a cluster at a time. Partial arrangements that leave the same needs unmet can be
// completed in the same ways, so they merge into one node. The work then follows the frontier's width, not its number of solutions.
import type { Budget } from "./budget.ts";
import type { Cluster, Constraint } from "./parts.ts";
import { addShifted, chanceOf, emptyTally, logChoose, logSum, NONE, type Tally } from "./weights.ts";

interface Node {
  /** What each unfinished constraint still needs, a character each. */
  readonly needs: string;
  readonly tally: Tally;
  /** Where each number of mines in the next cluster leads. */
  readonly next: (Node | undefined)[];
  /** For each entry of the tally, the weight of all that can follow. */
  ahead: number[];
}

export interface CountedPart {
  readonly clusters: Cluster[];
  readonly layers: Node[][];
  /** Empty if the part has no solution. */
  readonly tally: Tally;
}

/** What a node or an edge costs in time and memory, in steps. */
const OVERHEAD_STEPS = 50;

export function countPart(clusters: Cluster[], budget: Budget): CountedPart {
  const room = new Map<Constraint, number>();
  const layers: Node[][] = [[{ needs: "", tally: { fewest: 0, counts: [0] }, next: [], ahead: [] }]];
  let unfinished: Constraint[] = [];
  for (const cluster of clusters) {
    const begun = cluster.constraints.filter((constraint) => !room.has(constraint));
    for (const each of cluster.constraints)
      room.set(each, (room.get(each) ?? each.cells.length) - cluster.cells.length);
    const current = unfinished.concat(begun);
    const step = {
      cells: cluster.cells.length,
      newNeeds: String.fromCharCode(...begun.map(({ need }) => need)),
      touched: current.map((constraint) => cluster.constraints.includes(constraint)),
      room: current.map((constraint) => room.get(constraint) ?? 0),
    };
    layers.push(nextLayer(layers[layers.length - 1], step, budget));
    unfinished = current.filter((_, slot) => step.room[slot] > 0);
  }
  return { clusters, layers, tally: layers[clusters.length][0]?.tally ?? emptyTally() };
}

interface Step {
  readonly cells: number;
  readonly newNeeds: string;
  /** For each constraint in play: whether this cluster is in it, and how many of its cells come later. */
  readonly touched: boolean[];
  readonly room: number[];
}

function nextLayer(layer: Node[], { cells, newNeeds, touched, room }: Step, budget: Budget): Node[] {
  const merged = new Map<string, Node>();
  for (const node of layer) {
    const needs = node.needs + newNeeds;
    let [least, most] = [0, cells];
    for (let slot = 0; slot < room.length; slot++) {
      if (!touched[slot]) continue;
      least = Math.max(least, needs.charCodeAt(slot) - room[slot]);
      most = Math.min(most, needs.charCodeAt(slot));
    }
    for (let mines = least; mines <= most; mines++) {
      budget.spend(OVERHEAD_STEPS + room.length + 4 * node.tally.counts.length);
      const left: number[] = [];
      for (let slot = 0; slot < room.length; slot++) {
        if (room[slot] > 0) left.push(needs.charCodeAt(slot) - (touched[slot] ? mines : 0));
      }
      const key = String.fromCharCode(...left);
      const next = merged.get(key) ?? { needs: key, tally: emptyTally(), next: [], ahead: [] };
      merged.set(key, next);
      addShifted(next.tally, node.tally, mines, logChoose(cells, mines));
      node.next[mines] = next;
    }
  }
  return [...merged.values()];
}

/**
 * Walks back through the layers to find each cluster's chance of a mine. `outside` gives, for each entry of the
 * part's tally, the ways in which the rest of the board can hold the other mines.
 */
export function chancesOfPart({ clusters, layers }: CountedPart, outside: number[]): number[] {
  const chances: number[] = [];
  layers[clusters.length][0].ahead = outside;
  for (let index = clusters.length - 1; index >= 0; index--) {
    const cells = clusters[index].cells.length;
    let [mined, safe] = [NONE, NONE];
    for (const node of layers[index]) {
      const { fewest, counts } = node.tally;
      node.ahead = counts.map(() => NONE);
      node.next.forEach((next, mines) => {
        if (!next) return;
        const ways = logChoose(cells, mines);
        const offset = fewest + mines - next.tally.fewest;
        let through = NONE;
        for (let entry = 0; entry < counts.length; entry++) {
          const ahead = next.ahead[entry + offset] + ways;
          node.ahead[entry] = logSum(node.ahead[entry], ahead);
          through = logSum(through, counts[entry] + ahead);
        }
        mined = logSum(mined, through + Math.log(mines));
        safe = logSum(safe, through + Math.log(cells - mines));
      });
    }
    chances[index] = chanceOf(mined, safe);
  }
  return chances;
}
