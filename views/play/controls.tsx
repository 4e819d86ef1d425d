import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { Control } from "../../src/rules/move.ts";
import type { PlayView } from "../../src/services/play/visible.ts";
import { Icon } from "../ui/icon.tsx";
import type { Swap } from "../ui/parts.tsx";
import { Sheet } from "../ui/sheet.tsx";

interface Props {
  t: Texts;
  game: PlayView;
  swap?: Swap;
}

const ICONS = { hint: "lightbulb", pause: "pause" } as const;

/** A control that costs a game its rank says so first, and takes a second press. */
const CostlyControl: FC<Props & { control: Exclude<Control, "resume"> }> = ({ t, game, control }) => {
  const texts = t.play.controls[control];
  const button = { type: "submit", id: control, name: "control", value: control } as const;
  const label = (
    <>
      <Icon name={ICONS[control]} />
      <span>{texts.name}</span>
    </>
  );
  if (game.status !== "playing" || game.unranked) {
    return (
      <button {...button} class={`quiet key ${control}`} disabled={game.status !== "playing"}>
        {label}
      </button>
    );
  }
  return (
    <>
      <button type="button" id={`${control}-ask`} class={`quiet key ${control}`} popovertarget={`${control}-warning`}>
        {label}
      </button>
      <Sheet t={t} id={`${control}-warning`} title={texts.question}>
        <p>{texts.warning}</p>
        <button {...button} class="primary">
          {texts.confirm}
        </button>
      </Sheet>
    </>
  );
};

export const Controls: FC<Props> = ({ t, game, swap }) => (
  <div id="controls" hx-swap-oob={swap}>
    <CostlyControl t={t} game={game} control="hint" />
    {game.status === "paused" ? (
      <button type="submit" id="pause" name="control" value="resume" class="primary key pause">
        <Icon name="play" />
        <span>{t.play.resume}</span>
      </button>
    ) : (
      <CostlyControl t={t} game={game} control="pause" />
    )}
  </div>
);
