/** Exactly `need` of these cells are mines. */
export interface Constraint {
  readonly cells: readonly number[];
  readonly need: number;
}

/** Cells that the same constraints touch. Only how many of them are mines matters, and not which. */
export interface Cluster {
  readonly cells: number[];
  readonly constraints: Constraint[];
}

/** Splits constraints into parts that share no cell. Each part's clusters come in a good order for counting. */
export function independentParts(constraints: readonly Constraint[]): Cluster[][] {
  const clustersOf = clusterCells(constraints);
  const placed = new Set<Cluster>();
  const parts: Cluster[][] = [];
  for (const [first] of clustersOf.values()) {
    if (placed.has(first)) continue;
    const part = sweep(farthestFrom(first, clustersOf), clustersOf);
    for (const cluster of part) placed.add(cluster);
    parts.push(part);
  }
  return parts;
}

type ClustersOf = Map<Constraint, Cluster[]>;

function clusterCells(constraints: readonly Constraint[]): ClustersOf {
  const touching = new Map<number, number[]>();
  for (const [index, { cells }] of constraints.entries()) {
    for (const cell of cells) touching.set(cell, [...(touching.get(cell) ?? []), index]);
  }
  const clusters = new Map<string, Cluster>();
  const clustersOf: ClustersOf = new Map(constraints.map((constraint) => [constraint, []]));
  for (const [cell, indexes] of touching) {
    const key = indexes.join();
    const known = clusters.get(key);
    known?.cells.push(cell);
    if (known) continue;
    const cluster = { cells: [cell], constraints: indexes.map((index) => constraints[index]) };
    clusters.set(key, cluster);
    for (const constraint of cluster.constraints) clustersOf.get(constraint)?.push(cluster);
  }
  return clustersOf;
}

function farthestFrom(start: Cluster, clustersOf: ClustersOf): Cluster {
  const reached = new Set([start]);
  let last = start;
  for (last of reached) {
    for (const constraint of last.constraints)
      for (const cluster of clustersOf.get(constraint) ?? []) reached.add(cluster);
  }
  return last;
}

/** Counting costs more the more constraints are begun but unfinished, so take next the cluster that adds fewest. */
function sweep(start: Cluster, clustersOf: ClustersOf): Cluster[] {
  const order: Cluster[] = [];
  const clustersLeft = new Map<Constraint, number>();
  const seen = new Set([start]);
  const candidates = [start];
  const cost = (cluster: Cluster): number => {
    let sum = 0;
    for (const constraint of cluster.constraints) {
      const left = clustersLeft.get(constraint);
      sum += left === undefined ? 1 : -1 / left;
    }
    return sum;
  };
  while (candidates.length > 0) {
    const costs = candidates.map(cost);
    const [next] = candidates.splice(costs.indexOf(Math.min(...costs)), 1);
    order.push(next);
    for (const constraint of next.constraints) {
      const clusters = clustersOf.get(constraint) ?? [];
      clustersLeft.set(constraint, (clustersLeft.get(constraint) ?? clusters.length) - 1);
      for (const cluster of clusters) {
        if (!seen.has(cluster)) candidates.push(cluster);
        seen.add(cluster);
      }
    }
  }
  return order;
}
