import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";

/** `path` is the page of a game or a player. */
export const ReportLink: FC<{ t: Texts; path: string }> = ({ t, path }) => (
  <a class="more" rel="nofollow" href={`${path}/report`}>
    {t.report.link}
  </a>
);
