import type { FC } from "hono/jsx";
import { LIMITS } from "../../src/rules/limits.ts";
import type { Viewer } from "../ui/viewer.ts";

interface Props {
  viewer: Viewer;
  label?: string;
  value: string;
  placeholder?: string;
  back: string;
}

export const NameForm: FC<Props> = ({ viewer: { t, stamp, hasResetName }, label, value, placeholder, back }) => (
  <form class="line" method="post" action="/name">
    <label for="name">{label ?? t.play.nameLabel}</label>
    <input
      id="name"
      name="name"
      value={value}
      placeholder={placeholder}
      required
      dir="auto"
      autocomplete="nickname"
      aria-describedby="name-hint"
    />
    <input type="hidden" name="back" value={back} />
    <input type="hidden" name="player" value={stamp} />
    <button type="submit">{t.site.save}</button>
    <small id="name-hint">
      {hasResetName && <strong>{t.players.nameWasReset} </strong>}
      {t.play.nameHint({ max: LIMITS.nameLength })}
    </small>
  </form>
);
