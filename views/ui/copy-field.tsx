import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { IconName } from "./icon.tsx";
import { Chip } from "./tiles.tsx";

interface Props {
  t: Texts;
  id: string;
  label: string;
  /** What the person who is sent it gets. */
  hint?: string;
  /** With one, it is a row of a sheet, whose field shows only where there is no button to copy it. */
  icon?: IconName;
  value: string;
}

/** A link or a line to pass on. The stylesheet shows each button only where the browser can do what it says. */
export const CopyField: FC<Props> = ({ t, id, label, hint, icon, value }) => (
  <div class={icon ? "copy row" : "copy"}>
    {icon && <Chip icon={icon} />}
    <span class="caption">
      <label id={`${id}-label`} for={id}>
        {label}
      </label>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </span>
    <input id={id} readonly value={value} aria-describedby={hint && `${id}-hint`} />
    <button
      type="button"
      id={`${id}-copy`}
      data-copied={t.site.copied}
      aria-describedby={`${id}-label`}
      aria-live="polite"
    >
      {t.site.copy}
    </button>
    <button
      type="button"
      id={`${id}-send`}
      data-send={/^https?:\S+$/.test(value) ? "url" : "text"}
      aria-describedby={`${id}-label`}
    >
      {t.site.send}
    </button>
  </div>
);
