/** Exactly `need` of these cells are mines. */
export interface Constraint {
  readonly cells: readonly number[];
  readonly need: number;
}

/** Cells that the same constraints touch. Only how many of them are mines matters, and not which. */
export interface Group {
  readonly cells: number[];
  readonly constraints: Constraint[];
}

/** Splits constraints into parts that share no cell. Each part's groups come in a good order for counting. */
export function independentParts(constraints: readonly Constraint[]): Group[][] {
  const groupsOf = groupCells(constraints);
  const placed = new Set<Group>();
  const parts: Group[][] = [];
  for (const [first] of groupsOf.values()) {
    if (placed.has(first)) continue;
    const part = sweep(farthestFrom(first, groupsOf), groupsOf);
    for (const group of part) placed.add(group);
    parts.push(part);
  }
  return parts;
}

type GroupsOf = Map<Constraint, Group[]>;

function groupCells(constraints: readonly Constraint[]): GroupsOf {
  const touching = new Map<number, number[]>();
  for (const [index, { cells }] of constraints.entries()) {
    for (const cell of cells) touching.set(cell, [...(touching.get(cell) ?? []), index]);
  }
  const groups = new Map<string, Group>();
  const groupsOf: GroupsOf = new Map(constraints.map((constraint) => [constraint, []]));
  for (const [cell, indexes] of touching) {
    const key = indexes.join();
    const known = groups.get(key);
    known?.cells.push(cell);
    if (known) continue;
    const group = { cells: [cell], constraints: indexes.map((index) => constraints[index]) };
    groups.set(key, group);
    for (const constraint of group.constraints) groupsOf.get(constraint)?.push(group);
  }
  return groupsOf;
}

function farthestFrom(start: Group, groupsOf: GroupsOf): Group {
  const reached = new Set([start]);
  let last = start;
  for (last of reached) {
    for (const constraint of last.constraints) for (const group of groupsOf.get(constraint) ?? []) reached.add(group);
  }
  return last;
}

/** Counting costs more the more constraints are begun but unfinished, so take next the group that adds fewest. */
function sweep(start: Group, groupsOf: GroupsOf): Group[] {
  const order: Group[] = [];
  const groupsLeft = new Map<Constraint, number>();
  const seen = new Set([start]);
  const candidates = [start];
  const cost = (group: Group): number => {
    let sum = 0;
    for (const constraint of group.constraints) {
      const left = groupsLeft.get(constraint);
      sum += left === undefined ? 1 : -1 / left;
    }
    return sum;
  };
  while (candidates.length > 0) {
    const costs = candidates.map(cost);
    const [next] = candidates.splice(costs.indexOf(Math.min(...costs)), 1);
    order.push(next);
    for (const constraint of next.constraints) {
      const groups = groupsOf.get(constraint) ?? [];
      groupsLeft.set(constraint, (groupsLeft.get(constraint) ?? groups.length) - 1);
      for (const group of groups) {
        if (!seen.has(group)) candidates.push(group);
        seen.add(group);
      }
    }
  }
  return order;
}
