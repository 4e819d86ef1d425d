import type { FC } from "hono/jsx";
import { PLAYER_STATES, type PlayerState } from "../../src/rules/admin.ts";
import type { Listed, PlayerRow } from "../../src/services/admin/visible.ts";
import { Tabs } from "../ui/parts.tsx";
import { type Desk, Frame } from "./frame.tsx";
import { withQuery } from "./links.ts";
import { Older, PlayerEntry } from "./rows.tsx";

interface Props extends Desk {
  name?: string;
  state?: PlayerState;
  players: Listed<PlayerRow>;
}

export const PlayersPage: FC<Props> = ({ name, state, players, ...desk }) => {
  const { viewer } = desk;
  const { admin } = viewer.t;
  const choices = [undefined, ...PLAYER_STATES].map((each) => ({
    href: withQuery("/admin/players", { name, state: each }),
    text: each ? admin.states[each] : admin.latest,
    current: each === state,
  }));
  return (
    <Frame {...desk} tab="players">
      <section class="page wide">
        <h2>{admin.tabs.players}</h2>
        <form class="line" action="/admin/players">
          <label for="name">{admin.findLabel}</label>
          <input id="name" type="search" name="name" value={name} />
          <button type="submit">{admin.find}</button>
        </form>
        <div class="actions">
          <Tabs label={admin.show} choices={choices} />
        </div>
        {players.rows.length === 0 && <p>{admin.nothing}</p>}
        {players.rows.map((player) => (
          <PlayerEntry viewer={viewer} player={player} />
        ))}
        <Older viewer={viewer} next={players.next} />
      </section>
    </Frame>
  );
};
