import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/index.ts";
import type { Control } from "../../src/rules/move.ts";
import type { GameView } from "../../src/services/play/visible.ts";
import type { Swap } from "../ui/parts.tsx";

interface Props {
  t: Texts;
  game: GameView;
  swap?: Swap;
}

/** A control that costs a game its rank says so first, and takes a second press. */
const CostlyControl: FC<Props & { control: Exclude<Control, "resume"> }> = ({ t, game, control }) => {
  const texts = t.play.controls[control];
  const button = { type: "submit", id: control, name: "control", value: control } as const;
  if (game.status !== "playing" || game.unranked) {
    return (
      <button {...button} class="key" disabled={game.status !== "playing"}>
        {texts.name}
      </button>
    );
  }
  return (
    <>
      <button type="button" id={`${control}-ask`} class="key" popovertarget={`${control}-warning`}>
        {texts.name}
      </button>
      <div id={`${control}-warning`} class="card" popover="auto">
        <p>{texts.warning}</p>
        <p class="actions">
          <button {...button} class="primary">
            {texts.confirm}
          </button>
          <button type="button" popovertarget={`${control}-warning`} popovertargetaction="hide">
            {t.site.cancel}
          </button>
        </p>
      </div>
    </>
  );
};

export const Controls: FC<Props> = ({ t, game, swap }) => (
  <div id="controls" class="tools" hx-swap-oob={swap}>
    <CostlyControl t={t} game={game} control="hint" />
    {game.status === "paused" ? (
      <button type="submit" id="pause" name="control" value="resume" class="key">
        {t.play.resume}
      </button>
    ) : (
      <CostlyControl t={t} game={game} control="pause" />
    )}
  </div>
);
