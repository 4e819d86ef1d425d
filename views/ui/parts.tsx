import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { dayText } from "./format.ts";
import { Icon } from "./icon.tsx";

/** How htmx puts an element of an answer in place of the page's element with the same id. */
export type Swap = "outerHTML" | "outerMorph" | "innerHTML";

/** Takes a whole page in with no page load. Morphing keeps the focus, the scroll and a press that spans the swap. */
export const MORPH_MAIN = { "hx-trigger": "send", "hx-select": "main", "hx-target": "main", "hx-swap": "outerMorph" };

export const HiddenFields: FC<{ fields: Record<string, string | undefined> }> = ({ fields }) => (
  <>
    {Object.entries(fields).map(([name, value]) => (
      <input type="hidden" name={name} value={value} />
    ))}
  </>
);

interface SelectProps {
  label: string;
  name: string;
  chosen?: string;
  /** Each is a value and its text. */
  options: string[][];
  class?: string;
}

export const Select: FC<SelectProps> = (props) => (
  <label class={props.class}>
    {props.label}
    <select name={props.name}>
      {props.options.map(([value, text]) => (
        <option value={value} selected={value === props.chosen}>
          {text}
        </option>
      ))}
    </select>
  </label>
);

/** It is not of the type "number", because browsers drop full-width and Arabic digits from those. */
export const NumberField: FC<{ label: string; name: string; value?: string | number }> = ({ label, name, value }) => (
  <label>
    {label}
    <input name={name} value={value} inputmode="numeric" size={4} autocomplete="off" required />
  </label>
);

export interface Choice {
  readonly href: string;
  readonly text: string;
  readonly current: boolean;
}

export const Tabs: FC<{ label: string; choices: Choice[]; children?: Child }> = ({ label, choices, children }) => (
  <nav class="tabs" aria-label={label}>
    {choices.map(({ href, text, current }) => (
      <a href={href} aria-current={current ? "true" : undefined}>
        {text}
      </a>
    ))}
    {children}
  </nav>
);

/** A button that turns something on or off at once, by submitting its form. */
export const Switch: FC<{ isOn: boolean; children: Child } & Record<string, unknown>> = ({
  isOn,
  children,
  ...attributes
}) => (
  <button type="submit" class="switch" role="switch" aria-checked={isOn ? "true" : "false"} {...attributes}>
    {children}
  </button>
);

/** A quiet link from a heading to more of the same. */
export const More: FC<{ href: string; label?: string; rel?: string; children: Child }> = ({
  href,
  label,
  rel,
  children,
}) => (
  <a class="more" href={href} rel={rel} aria-label={label}>
    {children}
    <Icon name="chevron-right" />
  </a>
);

/** An app on an iPhone's home screen has no Back button, so a file must not take its page's place. */
export const FileLink: FC<{ href: string; label?: string; children: Child }> = ({ href, label, children }) => (
  <a class="more" href={href} aria-label={label} download target="_blank" rel="noopener nofollow">
    {children}
    <Icon name="download" />
  </a>
);

/** What few people need, folded away. */
export const Details: FC<{ summary: string; id?: string; open?: boolean; children: Child }> = (props) => (
  <details id={props.id} open={props.open}>
    <summary>
      {props.summary}
      <Icon name="chevron-down" />
    </summary>
    <div class="stack">{props.children}</div>
  </details>
);

interface PostButtonProps {
  action: string;
  fields?: Record<string, string>;
  primary?: boolean;
  children: Child;
}

/** A form that is just one button. */
export const PostButton: FC<PostButtonProps> = ({ action, fields = {}, primary, children }) => (
  <form method="post" action={action}>
    <HiddenFields fields={fields} />
    <button type="submit" class={primary ? "primary" : undefined}>
      {children}
    </button>
  </form>
);

const SLOT = "\ufffc";

/** A sentence with an element in it, such as a link. `sentence` is given what to put where that goes. */
export function withElement(sentence: (slot: string) => string, element: Child): Child {
  const words = sentence(SLOT);
  const at = words.lastIndexOf(SLOT);
  return at < 0 ? words : [words.slice(0, at), element, words.slice(at + 1)];
}

export const DateOf: FC<{ t: Texts; day: string }> = ({ t, day }) => <time datetime={day}>{dayText(t, day)}</time>;

export const FigureList: FC<{ figures: (readonly [term: string, value: Child])[] }> = ({ figures }) => (
  <dl class="figures">
    {figures.map(([term, value]) => (
      <div>
        <dt>{term}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

/** Each row is a term and what is said of it. */
export const TermList: FC<{ rows: readonly (readonly Child[])[] }> = ({ rows }) => (
  <dl class="terms">
    {rows.map(([term, text]) => (
      <>
        <dt>{term}</dt>
        <dd>{text}</dd>
      </>
    ))}
  </dl>
);
