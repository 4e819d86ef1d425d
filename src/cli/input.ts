import { createReadStream } from "node:fs";
import { explain } from "../../views/ui/refusal.ts";
import { english } from "../i18n/texts.ts";
import { LIMITS } from "../rules/limits.ts";
import { byteSize, Refusal } from "../rules/refusal.ts";
import { Failure } from "./failure.ts";

/** Reads a file, or standard input for `-`, and hands it to `parse`. Any trouble becomes one line that names the file. */
export async function readInput<T>(path: string, parse: (bytes: Uint8Array) => T): Promise<T> {
  const name = path === "-" ? "standard input" : path;
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > LIMITS.fileBytes) throw new Refusal("bodyTooLarge", { limit: byteSize(LIMITS.fileBytes) });
      chunks.push(chunk);
    }
    return parse(Buffer.concat(chunks));
  } catch (error) {
    if (error instanceof Refusal) throw new Failure(`${name}: ${explain(english(), error)}`);
    if (error instanceof Error && "syscall" in error) throw new Failure(`${name} cannot be read (${error.message}).`);
    throw error;
  }
}
