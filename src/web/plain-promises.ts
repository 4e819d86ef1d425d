import { jsx } from "hono/jsx";

/**
 * On its first render Hono's JSX looks for AsyncLocalStorage, which it needs only for context in async components. We
 * have none, and on Node 20 it puts a hook on every promise in the process. That adds 7% to a move, and the
 * `moves` benchmark fails with it. So the first render is made here, where the look finds nothing.
 */
export function keepPromisesPlain(): void {
  const { getBuiltinModule } = process;
  Object.assign(process, { getBuiltinModule: undefined });
  jsx("p", {}).toString();
  Object.assign(process, { getBuiltinModule });
}
