import type { JSX } from "hono/jsx/jsx-runtime";
import { StreamEnd } from "../../../views/ui/stream.tsx";
import { htmlOf } from "../send.ts";

// The text of an event stream.

/** The page hears a named event, where it would not hear a comment. */
export const HEARTBEAT = Buffer.from("event: beat\n\n");

/** Tells a page whose stream is about to end when to ask again. */
export const COME_BACK = Buffer.from("event: beat\nretry: 1000\n\n");

export function lineOf(html: JSX.Element): Buffer {
  return Buffer.from(`data: ${htmlOf(html).replace(/[\r\n]/g, " ")}\n`);
}

/** Says of the next event that a page whose own moves have taken it past this version of the game must ignore it. */
export function upToEvent(version: number): Buffer {
  return Buffer.from(`event: up-to\ndata: ${version}\n\n`);
}

/** Says of the next event that it sends the page somewhere else. */
const LEAVING = Buffer.from("event: leaving\n\n");

const END = Buffer.from("\n");

/** What one event holds is swapped in at one moment. */
export function eventOf(lines: readonly Buffer[]): Buffer[] {
  return lines.length > 0 ? [...lines, END] : [];
}

/** A page that reconnects sends the last id back, and so is sent only the parts that it lacks. */
export function idEvent(keys: readonly string[]): Buffer {
  return Buffer.from(`id: ${keys.join(".")}\n\n`);
}

export function keysInId(id: string | undefined): string[] {
  return id?.split(".", 16) ?? [];
}

export function lastEvent(onward?: string): Buffer<ArrayBuffer> {
  return Buffer.concat([...(onward ? [LEAVING] : []), ...eventOf([lineOf(<StreamEnd onward={onward} />)])]);
}
