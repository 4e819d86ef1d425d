// The import form may be megabytes long, so it is read as it arrives, a piece at a time.

import querystring from "node:querystring";
import { text as textOf } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import type { Context } from "hono";
import { LIMITS } from "../../rules/limits.ts";
import { byteSize, Refusal } from "../../rules/refusal.ts";
import type { WaitingLines } from "../../services/waiting-lines.ts";
import type { Env } from "../env.ts";
import { checkFieldCount, expectBody, multipartTypeOf, refuseUnreadable } from "./body.ts";

const FIELDS = ["file", "text", "as"];
/** The largest file must fit with the rest of its form. */
const MOST_BYTES = LIMITS.fileBytes + LIMITS.bodyBytes;

const tooLarge = (): Refusal => new Refusal("bodyTooLarge", { limit: byteSize(LIMITS.fileBytes) });

/** Each piece waits in its address's line. */
async function* piecesOf(c: Context<Env>, lines: WaitingLines): AsyncGenerator<Uint8Array> {
  // Node's own stream is far cheaper than the web stream around it. It stays open, so that a refusal can be sent.
  const pieces = c.env?.incoming?.iterator({ destroyOnReturn: false }) ?? c.req.raw.body ?? [];
  let bytes = 0;
  for await (const piece of pieces) {
    // Each piece counts as at least 128 bytes, which is about what it takes to keep one in memory.
    bytes += Math.max(piece.length, 128);
    if (bytes > MOST_BYTES) throw tooLarge();
    await lines.wait(c.get("address"));
    yield piece;
  }
  await lines.wait(c.get("address"));
}

async function readMultipart(pieces: AsyncIterable<Uint8Array>, type: string): Promise<Map<string, Buffer[]>> {
  const found = new Map<string, Buffer[]>();
  const limits = { parts: LIMITS.fields, headerSize: 2048 };
  const parser = new Busboy({ headers: { "content-type": type }, limits, isPartAFile: () => true });
  parser.on("partsLimit", () => parser.destroy(new Refusal("tooManyFields", { max: LIMITS.fields })));
  parser.on("file", (name, part) => {
    const content: Buffer[] = [];
    found.set(name, content);
    part.on("data", (piece) => content.push(piece)).on("error", (error) => parser.destroy(error));
  });
  await pipeline(pieces, parser);
  return found;
}

/** URLSearchParams would take 30 times a long field's size in memory. */
async function readEncoded(pieces: AsyncIterable<Uint8Array>): Promise<Map<string, Buffer[]>> {
  const body = await textOf(pieces);
  checkFieldCount(body);
  const decoded = (encoded: string): string => querystring.unescape(encoded.replaceAll("+", " "));
  const fields = body.split("&").map((field) => field.split(/=(.*)/s));
  return new Map(fields.map(([name, value = ""]) => [decoded(name), [Buffer.from(decoded(value))]]));
}

/** The import form's file, its pasted text, and what to make of them. */
export async function uploadOf(
  c: Context<Env>,
  lines: WaitingLines,
): Promise<{ file: Buffer; text: Buffer; as: string | undefined }> {
  expectBody(c, MOST_BYTES, tooLarge);
  await lines.admit(c.get("address"));
  const [pieces, type] = [piecesOf(c, lines), multipartTypeOf(c)];
  const found = await (type ? readMultipart(pieces, type) : readEncoded(pieces)).catch(refuseUnreadable);
  const [file, text, as] = FIELDS.map((name) => Buffer.concat(found.get(name) ?? []));
  if (Math.max(file.length, text.length) > LIMITS.fileBytes) throw tooLarge();
  return { file, text, as: as.subarray(0, 100).toString() || undefined };
}
