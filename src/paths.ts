import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);

/** A file of this package, wherever it is installed and whichever folder we were started in. */
export function packagePath(...parts: string[]): string {
  return join(dirname(require.resolve("hypermines/package.json")), ...parts);
}

export function dependencyPath(file: string): string {
  return require.resolve(file);
}
