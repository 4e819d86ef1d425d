import { setFlagsFromString } from "node:v8";

const YOUNG_GENERATION = "--max-semi-space-size";

/** Left to itself, V8 sizes the heap by the machine's memory, and takes far more than the server needs. */
export function limitHeap(): void {
  // This flag works only at launch, so the process replaces itself with one that has it. Its id and its files stay.
  // Node 20 cannot do that, and has no need to: there this size is the default.
  const { execve, execPath, execArgv, argv, env } = process as typeof process & { execve?: Execve };
  const isSet = [...execArgv, env.NODE_OPTIONS].join(" ").replaceAll("_", "-").includes(YOUNG_GENERATION);
  if (!isSet && process.platform !== "win32")
    execve?.(execPath, [execPath, `${YOUNG_GENERATION}=16`, ...execArgv, ...argv.slice(1)], env);
  // A heap would otherwise grow fourfold between collections.
  setFlagsFromString("--heap-growing-percent=100");
  // After one backlog, V8 would take every request's objects to be long-lived, and collecting them would cause the next
  // backlog. The `capacity` benchmark fails with that.
  setFlagsFromString("--no-allocation-site-pretenuring");
}

type Execve = (file: string, args: string[], env: NodeJS.ProcessEnv) => never;
