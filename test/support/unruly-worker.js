export const echo = (task) => task;
export const die = () => process.exit(1);

export function spin() {
  for (;;);
}

const loadingStack = new Error().stack;

export function wasRequired() {
  return loadingStack.includes("importSyncForRequire");
}
