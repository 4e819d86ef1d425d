import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import { LIMITS } from "../../src/rules/limits.ts";

export const NameForm: FC<{ t: Texts; value: string; placeholder?: string; back: string }> = (props) => (
  <form class="line" method="post" action="/name">
    <label for="name">{props.t.play.nameLabel}</label>
    <input
      id="name"
      name="name"
      value={props.value}
      placeholder={props.placeholder}
      required
      dir="auto"
      autocomplete="nickname"
      aria-describedby="name-hint"
    />
    <input type="hidden" name="back" value={props.back} />
    <button type="submit">{props.t.site.save}</button>
    <small id="name-hint">{props.t.play.nameHint(LIMITS.nameLength)}</small>
  </form>
);
