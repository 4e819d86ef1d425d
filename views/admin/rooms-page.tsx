import type { FC } from "hono/jsx";
import type { Listed } from "../../src/services/admin/visible.ts";
import type { RoomName } from "../../src/services/scores/visible.ts";
import type { Desk } from "./frame.tsx";
import { Frame } from "./frame.tsx";
import { ActForm, Older } from "./rows.tsx";

export const RoomsPage: FC<Desk & { name?: string; rooms: Listed<RoomName> }> = ({ name, rooms, ...desk }) => {
  const { viewer } = desk;
  const { admin } = viewer.t;
  return (
    <Frame {...desk} tab="rooms">
      <section class="page wide">
        <h2>{admin.namedRooms}</h2>
        <form class="line" action="/admin/rooms">
          <label for="name">{admin.findRoomLabel}</label>
          <input id="name" type="search" name="name" value={name} />
          <button type="submit">{admin.find}</button>
        </form>
        {rooms.rows.length === 0 && <p>{admin.nothing}</p>}
        {rooms.rows.map(({ code, title }) => (
          <article class="stack entry">
            <h3>
              <bdi>{title}</bdi> <span class="badge">{code}</span>
            </h3>
            <ActForm viewer={viewer} fields={{ room: code }} kinds={["resetTitle"]} />
          </article>
        ))}
        <Older viewer={viewer} next={rooms.next} />
      </section>
    </Frame>
  );
};
