import { type Batch, minuteOf } from "../../src/rules/admin.ts";

type Query = Record<string, string | number | undefined>;

export function given(query: Query): Record<string, string> {
  return Object.fromEntries(
    Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]])),
  );
}

/** An address with some of its query changed. A field that is set to undefined goes. */
export function withQuery(address: string, change: Query): string {
  const [path, query] = address.split("?");
  const changed = String(new URLSearchParams(given({ ...Object.fromEntries(new URLSearchParams(query)), ...change })));
  return changed ? `${path}?${changed}` : path;
}

export function scoresUrl(query: Query): string {
  return withQuery("/admin/scores", query);
}

export function batchFields({ source, from, to }: Batch): Record<string, string> {
  const [first, last] = [from, to].map((instant) => (instant === undefined ? undefined : minuteOf(instant)));
  return given({ source, from: first, to: last });
}
