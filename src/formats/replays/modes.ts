import { Refusal } from "../../rules/refusal.ts";

/**
 * RMV and EVF number their modes alike. Up to this one, they differ only in how the mines are laid or moved, and the file
 * holds the last layout, on which the game plays out by classic rules.
 */
const LAST_CLASSIC_MODE = 10;

const VARIANTS: Record<number, string> = {
  11: "Chording Recursive",
  12: "Flag Recursive",
  13: "Chording Flag Recursive",
  14: "Solvable Chording Recursive",
  15: "Solvable Flag Recursive",
  16: "Solvable Chording Flag Recursive",
  65535: "No Rule",
};

export function requireClassicRules(mode: number): void {
  if (mode > LAST_CLASSIC_MODE) throw new Refusal("replayVariant", { variant: VARIANTS[mode] ?? `#${mode}` });
}
