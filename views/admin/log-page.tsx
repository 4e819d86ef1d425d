import type { FC } from "hono/jsx";
import { dayOf } from "../../src/rules/calendar.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { LogView } from "../../src/services/admin/visible.ts";
import { dayText, minuteText } from "../ui/format.ts";
import { withElement } from "../ui/parts.tsx";
import { type Desk, Frame } from "./frame.tsx";
import { ActForm, ActLine, Older, SourceLink, UndoButton } from "./rows.tsx";

export const LogPage: FC<Desk & { log: LogView }> = ({ log: { acts, blocks }, ...desk }) => {
  const { viewer } = desk;
  const { t } = viewer;
  return (
    <Frame {...desk} tab="log">
      <section class="page wide">
        <h2>{t.admin.tabs.log}</h2>
        <p>{t.admin.logText({ days: LIMITS.actDays })}</p>
        {acts.rows.map((act) => (
          <div class="stack entry">
            <small>{minuteText(t, act.at)}</small>
            <ActLine t={t} act={act} />
            <UndoButton viewer={viewer} act={act} />
          </div>
        ))}
        <Older viewer={viewer} next={acts.next} />
      </section>
      {blocks.length > 0 && (
        <section class="page wide">
          <h2>{t.admin.blocks}</h2>
          {blocks.map(({ source, until }) => (
            <div class="stack entry">
              <p>
                {withElement(
                  (link) => t.admin.until({ source: link, day: dayText(t, dayOf(until)) }),
                  <SourceLink t={t} source={source} />,
                )}
              </p>
              <ActForm viewer={viewer} fields={{ source }} kinds={["unblock"]} />
            </div>
          ))}
        </section>
      )}
    </Frame>
  );
};
