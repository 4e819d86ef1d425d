import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { Discrepancy } from "../../src/rules/discrepancy.ts";
import type { Imported } from "../../src/services/games/visible.ts";
import { time } from "../ui/format.ts";

export function discrepancyText(t: Texts, discrepancy: Discrepancy): string {
  const words = t.replays.discrepancy;
  if (discrepancy.kind === "noEnd") return words.noEnd;
  return discrepancy.kind === "time"
    ? words.time({ stated: time(t, discrepancy.ms) })
    : words.result[discrepancy.result];
}

/** It stands above the board on each page that shows the game. */
export const DiscrepancyBanner: FC<{ t: Texts; imported: Imported | undefined }> = ({ t, imported }) =>
  imported?.discrepancy ? (
    <p id="discrepancy" class="banner">
      {discrepancyText(t, imported.discrepancy)}
    </p>
  ) : null;
