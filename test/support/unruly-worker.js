export const echo = (task) => task;
export const die = () => process.exit(1);

export function spin() {
  for (;;);
}
