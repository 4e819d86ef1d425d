import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { Icon } from "./icon.tsx";

interface Props {
  t: Texts;
  /** A button opens it by naming this as its `popovertarget`. */
  id: string;
  title: string;
  children: Child;
}

/** Opens over the page, with no script. Its shield takes the press that closes it, so that the press reaches no cell. */
export const Sheet: FC<Props> = ({ t, id, title, children }) => (
  <>
    <div id={id} class="sheet" popover="auto" role="dialog" aria-label={title}>
      <div class="titled">
        <h2>{title}</h2>
        <button type="button" class="quiet" popovertarget={id} popovertargetaction="hide">
          <Icon name="x" />
          <span class="spoken">{t.site.close}</span>
        </button>
      </div>
      {children}
    </div>
    <div class="shield" />
  </>
);

/** A sheet on a phone, and part of the page where there is room. A `FoldKey` opens it. */
export const Fold: FC<Props> = (props) => (
  <div class="fold">
    <Sheet {...props} />
  </div>
);

export const FoldKey: FC<{ opens: string; children: Child }> = ({ opens, children }) => (
  <button type="button" class="fold-key" popovertarget={opens}>
    {children}
  </button>
);
