import type { Context } from "hono";

/**
 * Sends a file that is kept in memory, or the range of it that was asked for, without which Safari plays no sound.
 * Every answer is a view of the same bytes, so one that is never read holds no memory of its own.
 */
export function sendFileOrRange(c: Context, type: string, file: Buffer<ArrayBuffer>): Response {
  const send = (bytes: Buffer<ArrayBuffer>, status: 200 | 206): Response =>
    c.body(bytes, status, { "Content-Type": type, "Content-Length": String(bytes.length), "Accept-Ranges": "bytes" });
  // HTTP lets a server answer any other form, such as a list of ranges, with the whole file.
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(c.req.header("Range") ?? "") ?? [];
  if (!first && !last) return send(file, 200);
  // With no first number, the second says how many bytes to take from the end.
  const start = first ? Number(first) : Math.max(0, file.length - Number(last));
  const part = file.subarray(start, first && last ? Number(last) + 1 : undefined);
  if (part.length === 0) return c.body(null, 416, { "Content-Range": `bytes */${file.length}` });
  c.header("Content-Range", `bytes ${start}-${start + part.length - 1}/${file.length}`);
  return send(part, 206);
}
