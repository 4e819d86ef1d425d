// Bodies are read here and not by Hono's parseBody(), which holds a whole upload and then parses it in one go.

import { setImmediate } from "node:timers/promises";
import { Busboy } from "@fastify/busboy";
import type { Context } from "hono";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Env } from "../env.ts";
import { encodedParts } from "./encoded-parts.ts";
import type { Fields } from "./fields.ts";

const UPLOAD_FIELDS = ["file", "text", "as"];
/** A body this short, as a move's is, is cheaper to read whole. */
const SHORT_BODY_BYTES = 4096;

/** The first bytes of something that comes in pieces. They are copied, so that many tiny pieces cost no more than one. */
class Beginning {
  readonly #most: number;
  #buffer = Buffer.alloc(0);
  #length = 0;

  constructor(most: number) {
    this.#most = most;
  }

  get bytes(): Buffer {
    return this.#buffer.subarray(0, this.#length);
  }

  add(piece: Uint8Array): void {
    const length = Math.min(this.#most, this.#length + piece.length);
    if (length > this.#buffer.length) this.#buffer = Buffer.concat([this.bytes], Math.min(this.#most, 2 * length));
    this.#buffer.set(piece.subarray(0, length - this.#length), this.#length);
    this.#length = length;
  }
}

function isUpload(c: Context<Env>): boolean {
  return c.req.path === "/import";
}

export function mostBodyBytes(c: Context<Env>): number {
  // The largest file must fit with the rest of its form.
  return LIMITS.bodyBytes + (isUpload(c) ? LIMITS.fileBytes : 0);
}

export function tooLarge(c: Context<Env>): Refusal {
  return new Refusal("bodyTooLarge", isUpload(c) ? LIMITS.fileBytes : LIMITS.bodyBytes);
}

/** Refuses a query or a form of so many fields that reading them would hold up other requests. */
export function checkFieldCount(encoded: string): void {
  if (encoded.split("&", LIMITS.fields + 1).length > LIMITS.fields) throw new Refusal("tooManyFields", LIMITS.fields);
}

function refuseUnreadable(error: unknown): never {
  throw error instanceof Refusal ? error : new Refusal("badField", "body", "multipart/form-data");
}

async function readPieces(c: Context<Env>, take: (piece: Uint8Array) => void): Promise<void> {
  const most = mostBodyBytes(c);
  // Node's own stream is far cheaper than the web stream around it. It stays open, so that a refusal can be sent.
  const pieces = c.env?.incoming?.iterator({ destroyOnReturn: false }) ?? c.req.raw.body ?? [];
  let bytes = 0;
  for await (const piece of pieces) {
    // Other requests get a turn between the pieces of a long body.
    if (bytes > 0) await setImmediate();
    bytes += piece.length;
    if (bytes > most) throw tooLarge(c);
    take(piece);
  }
}

async function readLong(c: Context<Env>): Promise<Buffer> {
  const body = new Beginning(mostBodyBytes(c));
  await readPieces(c, (piece) => body.add(piece));
  return body.bytes;
}

async function readEncoded(c: Context<Env>): Promise<Body> {
  if (isUpload(c)) return encodedParts(await readLong(c).catch(refuseUnreadable), UPLOAD_FIELDS);
  const isShort = Number(c.req.header("Content-Length")) <= SHORT_BODY_BYTES;
  const text = await (isShort ? c.req.text() : readLong(c).then(String)).catch(refuseUnreadable);
  checkFieldCount(text);
  return text;
}

async function readParts(c: Context<Env>): Promise<[string, Buffer][]> {
  const found = new Map<string, Beginning>();
  await new Promise((resolve, reject) => {
    const headers = { "content-type": c.req.header("Content-Type") ?? "" };
    const limits = { parts: LIMITS.fields, headerSize: 2048 };
    const parser = new Busboy({ headers, limits, isPartAFile: () => true });
    let failure: unknown;
    const fail = (error: unknown): void => {
      failure ??= error;
      reject(error);
    };
    parser.on("file", (name, part) => {
      const beginning = new Beginning(!isUpload(c) || UPLOAD_FIELDS.includes(name) ? mostBodyBytes(c) : 0);
      found.set(name, beginning);
      part.on("data", (piece) => beginning.add(piece)).on("error", fail);
    });
    parser.on("partsLimit", () => fail(new Refusal("tooManyFields", LIMITS.fields)));
    parser.on("error", fail).on("finish", resolve);
    readPieces(c, (piece) => {
      if (failure) throw failure;
      parser.write(piece);
    }).then(() => parser.end(), fail);
  }).catch(refuseUnreadable);
  return [...found].map(([name, { bytes }]) => [name, bytes]);
}

/** A form as it is encoded, or its parts. */
export type Body = string | [name: string, content: Buffer][];

/** Reads the body, once. Of an upload it keeps only the fields that we know. */
export async function bodyOf(c: Context<Env>): Promise<Body> {
  const isMultipart = /^multipart\/form-data\b/i.test(c.req.header("Content-Type") ?? "");
  const body = c.get("body") ?? (await (isMultipart ? readParts(c) : readEncoded(c)));
  c.set("body", body);
  return body;
}

/** The fields of a posted form. */
export async function formOf(c: Context<Env>): Promise<Fields> {
  const body = await bodyOf(c);
  if (typeof body === "string") return Object.fromEntries(new URLSearchParams(body));
  return Object.fromEntries(body.map(([name, content]) => [name, content.toString()]));
}

/** The import form's file, its pasted text, and what to make of them. */
export async function uploadOf(c: Context<Env>): Promise<{ file: Buffer; text: Buffer; as: string | undefined }> {
  const body = await bodyOf(c);
  const parts = new Map(typeof body === "string" ? [] : body);
  const [file, text, as] = UPLOAD_FIELDS.map((name) => parts.get(name) ?? Buffer.alloc(0));
  if (Math.max(file.length, text.length) > LIMITS.fileBytes) throw tooLarge(c);
  return { file, text, as: as.subarray(0, 100).toString() || undefined };
}
