import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { Reach } from "./viewer.ts";

/** Stands beside a link that works only on this computer, and says what to do about it. */
export const Unreachable: FC<{ t: Texts; reach: Reach }> = ({ t, reach: { obstacle } }) =>
  obstacle ? (
    <div class="callout unreachable">
      <b>{t.site.unreachable}</b> {t.site.remedies[obstacle]}
    </div>
  ) : null;
