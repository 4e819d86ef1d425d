// A game's rival: whose time there is to beat, two bars, and how the result compares.

import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { ShownName } from "../../src/rules/name.ts";
import type { GameView, RivalView } from "../../src/services/games/visible.ts";
import { time } from "../ui/format.ts";
import { isolatedName, PlayerName } from "../ui/names.tsx";
import type { GameProps } from "./board.tsx";

export function rivalAim(t: Texts, rival: RivalView): string {
  const result = time(t, rival.ms, 1);
  if (!rival.name) return t.rivals.beatOwn({ time: result });
  const name = isolatedName(t, rival.name);
  return rival.isWon ? t.rivals.beat({ name, time: result }) : t.rivals.outlast({ name, percent: rival.pace.length });
}

/** Who is ahead in a challenge. */
export function leadText(t: Texts, lead: number, other: ShownName): string {
  return t.challenges.list[lead > 0 ? "ahead" : lead < 0 ? "behind" : "level"]({ name: isolatedName(t, other) });
}

/** A loss to a winner needs no words. Between two losses, the one that cleared more is ahead. */
export const AgainstLoss: FC<{ t: Texts; game: GameView }> = ({ t, game: { rival } }) =>
  rival?.name && !rival.isWon && rival.lead !== undefined ? (
    <p class="comparison with-name">{leadText(t, rival.lead, rival.name)}</p>
  ) : null;

/** How a win in `ms` compares. */
export function againstRival(t: Texts, { unranked }: GameView, rival: RivalView, ms: number): string {
  const name = rival.name ? isolatedName(t, rival.name) : "";
  if (!rival.isWon) return t.rivals.outlasted({ name, percent: rival.pace.length });
  // In a challenge, the quicker time is not ahead if it had help.
  if (rival.lead === 1 && ms >= rival.ms) return t.challenges.list.ahead({ name });
  if (rival.lead === -1 && ms <= rival.ms) return unranked ? t.play.whyUnranked[unranked] : t.challenges.knewBoard;
  const gapMs = Math.abs(ms - rival.ms);
  if (gapMs === 0) return t.rivals.tied;
  const gap = time(t, gapMs, gapMs < 100 ? 3 : 1);
  if (!rival.name) return ms < rival.ms ? t.rivals.fasterThanOwn({ gap }) : t.rivals.slowerThanOwn({ gap });
  return ms < rival.ms ? t.rivals.faster({ name, gap }) : t.rivals.slower({ name, gap });
}

/** All that a move changes. Between moves, static/script/clock.js steps the rival's bar. */
const Bars: FC<GameProps & { rival: RivalView }> = ({ viewer: { t }, game, rival, swap }) => {
  const cleared = game.status === "ready" ? 0 : rival.pace.filter((ms) => ms <= game.clockMs).length;
  return (
    <div id="bars" data-rival={cleared} hx-swap-oob={swap}>
      <label for="own-bar">{t.rivals.you}</label>
      <progress id="own-bar" max={100} value={rival.ownPercent} />
      <label for="rival-bar">{rival.name ? <PlayerName t={t} name={rival.name} /> : t.rivals.before}</label>
      <progress id="rival-bar" max={100} value={cleared} />
    </div>
  );
};

function rivalOnShow({ viewer, game }: GameProps): RivalView | undefined {
  return viewer.settings.hideClock ? undefined : (game.rival ?? undefined);
}

/** It is there with no rival too, since a restart may bring one. The pace comes with the first move, and not before. */
export const Rival: FC<GameProps> = (props) => {
  const rival = rivalOnShow(props);
  return (
    <div
      id="rival"
      data-pace={props.game.status === "playing" ? rival?.pace.join(" ") : undefined}
      hx-swap-oob={props.swap}
    >
      {rival && <Bars {...props} rival={rival} swap={undefined} />}
    </div>
  );
};

export const RivalUpdate: FC<GameProps & { isWhole: boolean }> = ({ isWhole, ...props }) => {
  const rival = rivalOnShow(props);
  if (rival && !isWhole) return <Bars {...props} rival={rival} swap="outerMorph" />;
  // A rival who has been hidden since the page was drawn must go from it.
  return isWhole || props.game.rival !== undefined ? <Rival {...props} swap="outerMorph" /> : null;
};
