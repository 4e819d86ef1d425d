// What a member's form does to a room: whether it asks first, and where it then leads.

import type { Context } from "hono";
import { ConfirmPage, type Question } from "../../views/rooms/confirm-page.tsx";
import { NameAndStart, NamePage } from "../../views/rooms/starting.tsx";
import type { ShownName } from "../rules/name.ts";
import type { Dependencies } from "../services/dependencies.ts";
import { resetPoints } from "../services/rooms/matches.ts";
import { actInRoom, handOver, leaveRoom, remove, setDoor, setWatching } from "../services/rooms/membership.ts";
import type { Visit } from "../services/rooms/roll.ts";
import { endRound, type RoundOutcome, startRound } from "../services/rooms/rounds.ts";
import { type ShownRoom, showRoom } from "../services/rooms/showing.ts";
import type { Transaction } from "../services/write.ts";
import type { Env } from "./env.ts";
import type { Fields } from "./fields/fields.ts";
import { matchLengthOf, type RoomAct, roundChoiceOf } from "./fields/rooms.ts";
import { sendHtml } from "./send.ts";

interface Asked {
  readonly question: Question;
  readonly name?: ShownName;
}

/** What to ask before an act that cannot be undone. One that would be refused, or do nothing, is not asked about. */
function questionBefore(act: RoomAct, { room, me }: ShownRoom): Asked | undefined {
  if (act.me === "leave") {
    if (me.isChosen || room.members.length === 1) return { question: "leaveAsHost" };
    return room.invitation === null ? { question: "leave" } : undefined;
  }
  if (!me.isHost) return undefined;
  if (act.door) return act.door === "close" && room.invitation !== null ? { question: "close" } : undefined;
  const other = room.members.find(({ id }) => id === (act.remove ?? act.host));
  // Someone who stands in as the host can neither remove the chosen one nor give the room away.
  const chosen = room.members.find(({ isChosen }) => isChosen);
  if (chosen && (other === chosen || (act.host !== undefined && !me.isChosen))) return undefined;
  if (other) return { question: act.remove === undefined ? "host" : "remove", name: other.name };
  return act.points && { question: "reset" };
}

/** Gives the query with which the room's page says what was done. */
function perform(tx: Transaction, visit: Visit, act: RoomAct): string {
  if (act.door) {
    setDoor(tx, visit, act.door === "open");
    return `did=${act.door}`;
  }
  if (act.remove !== undefined) {
    remove(tx, visit, act.remove);
    return `did=remove&member=${act.remove}`;
  }
  if (act.host !== undefined) {
    handOver(tx, visit, act.host);
    return "did=host";
  }
  if (act.points) resetPoints(tx, visit);
  else setWatching(tx, visit, act.me === "watch");
  return `did=${act.points ?? act.me}`;
}

function playRound(
  deps: Dependencies,
  c: Context<Env>,
  code: string,
  act: RoomAct,
  fields: Fields,
): Promise<RoundOutcome> {
  const { visitor, viewer } = c.var;
  const request = { after: act.after, asks: fields.ask !== undefined };
  if (act.round === "end") return actInRoom(deps, visitor, code, (tx, visit) => endRound(tx, visit, request));
  if (fields.name !== undefined) c.set("retry", <NameAndStart t={viewer.t} action={c.req.path} fields={fields} />);
  return startRound(deps, visitor, code, {
    ...request,
    choose: (usual) => roundChoiceOf(fields, usual),
    length: matchLengthOf(fields),
    isWatching: act.me === "watch" || act.me === "race" ? act.me === "watch" : undefined,
    name: fields.name?.trim(),
  });
}

/** `back` is the page that the form was on. */
export async function answerAct(
  deps: Dependencies,
  c: Context<Env>,
  { code, back, act, fields }: { code: string; back: string; act: RoomAct; fields: Fields },
): Promise<Response> {
  const { visitor, viewer } = c.var;
  const { ask, ...confirmed } = fields;
  const confirm = (asked: Asked): Response =>
    sendHtml(c, <ConfirmPage {...asked} viewer={viewer} action={back} fields={confirmed} back={back} />);

  if (act.round) {
    const outcome = await playRound(deps, c, code, act, fields);
    if (outcome === "name") return sendHtml(c, <NamePage viewer={viewer} action={back} fields={fields} />);
    return outcome === "done" ? c.redirect(back, 303) : confirm({ question: outcome });
  }
  const shown = ask === undefined ? undefined : showRoom(deps, visitor, code);
  const asked = shown && questionBefore(act, shown);
  if (asked) return confirm(asked);
  if (act.me === "leave") {
    await leaveRoom(deps, visitor, code);
    return c.redirect(`/rooms?left=${code}`, 303);
  }
  const query = await actInRoom(deps, visitor, code, (tx, visit) => perform(tx, visit, act));
  return c.redirect(`${back}?${query}#done`, 303);
}
