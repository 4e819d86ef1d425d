import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { Tool } from "../../src/rules/move.ts";
import { TOOLS } from "../../src/rules/move.ts";
import { Icon } from "./icon.tsx";

const ICONS = { open: "shovel", flag: "flag-triangle-right" } as const;

/** The player's choice outlasts every swap. Where a tap can only open, there is nothing to show. */
export const ToolSwitch: FC<{ t: Texts; tool: Tool; tools?: readonly Tool[] }> = ({ t, tool, tools = TOOLS }) => (
  <fieldset id="tools" class="tool-switch" hidden={!tools.includes("flag")} hx-morph-skip>
    <legend class="spoken">{t.play.tool}</legend>
    {tools.map((each) => (
      <label>
        <input type="radio" name="tool" value={each} checked={each === tool} />
        <span>
          <Icon name={ICONS[each]} />
          {t.play.tools[each]}
        </span>
      </label>
    ))}
  </fieldset>
);
