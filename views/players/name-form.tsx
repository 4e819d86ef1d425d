import type { FC } from "hono/jsx";
import { LIMITS } from "../../src/rules/limits.ts";
import type { Viewer } from "../ui/viewer.ts";

export const NameForm: FC<{ viewer: Viewer; value: string; placeholder?: string; back: string }> = (props) => (
  <form class="line" method="post" action="/name">
    <label for="name">{props.viewer.t.play.nameLabel}</label>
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
    <input type="hidden" name="player" value={props.viewer.stamp} />
    <button type="submit">{props.viewer.t.site.save}</button>
    <small id="name-hint">{props.viewer.t.play.nameHint(LIMITS.nameLength)}</small>
  </form>
);
