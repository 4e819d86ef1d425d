// What a member's form does to a room: whether it asks first, and where it then leads.

import type { Context } from "hono";
import type { Question } from "../../views/rooms/confirm-page.tsx";
import { ConfirmPage } from "../../views/rooms/confirm-page.tsx";
import { TitleForm } from "../../views/rooms/duties.tsx";
import { NameAndStart, NamePage } from "../../views/rooms/starting.tsx";
import { Notice } from "../../views/ui/error-page.tsx";
import type { ShownName } from "../rules/name.ts";
import type { Dependencies } from "../services/dependencies.ts";
import { resetPoints } from "../services/rooms/matches.ts";
import { actInRoom, handOver, leaveRoom, remove, setDoor, setWatching, sitDown } from "../services/rooms/membership.ts";
import type { Visit } from "../services/rooms/roll.ts";
import { existingRoom, visitOf } from "../services/rooms/roll.ts";
import type { StartRequest } from "../services/rooms/rounds.ts";
import { endRound, judgeEnd, judgeStart, planMatch, startRound } from "../services/rooms/rounds.ts";
import { showRoom } from "../services/rooms/showing.ts";
import { nameRoom } from "../services/rooms/tables.ts";
import type { Visitor } from "../services/visitors/visitors.ts";
import type { Transaction } from "../services/write.ts";
import type { Env } from "./env.ts";
import type { Fields } from "./fields/fields.ts";
import type { RoomAct } from "./fields/rooms.ts";
import { matchLengthOf, roundChoiceOf } from "./fields/rooms.ts";
import { isHtmx } from "./htmx.ts";
import { sendHtml } from "./send.ts";

/** A form that was sent to a room. `back` is the page that it was on. */
export interface RoomForm {
  readonly code: string;
  readonly back: string;
  readonly act: RoomAct;
  readonly fields: Fields;
}

interface Asked {
  readonly question: Question | "name";
  readonly name?: ShownName;
}

function requestOf({ act, fields }: RoomForm): StartRequest {
  return {
    after: act.after,
    asks: fields.ask !== undefined,
    choose: (usual) => roundChoiceOf(fields, usual),
    length: matchLengthOf(fields),
    isWatching: act.me === "watch" || act.me === "race" ? act.me === "watch" : undefined,
    name: fields.name?.trim(),
  };
}

/** What to ask before an act that cannot be undone. One that would be refused, or do nothing, is not asked about. */
function questionBefore(deps: Dependencies, visitor: Visitor, form: RoomForm): Asked | undefined {
  const { act, code } = form;
  const shown = act.plan || act.title !== undefined ? undefined : showRoom(deps, visitor, code);
  if (!shown) return undefined;
  const { room, me } = shown;
  if (act.round) {
    const visit = visitOf(deps, visitor, existingRoom(deps, code));
    const outcome = act.round === "end" ? judgeEnd(visit, requestOf(form)) : judgeStart(deps, visit, requestOf(form));
    return typeof outcome === "string" && outcome !== "done" ? { question: outcome } : undefined;
  }
  if (act.me === "leave") {
    if (me.isChosen || room.members.length === 1) return { question: "leaveAsHost" };
    return room.invitation === null ? { question: "leave" } : undefined;
  }
  if (!me.isInCharge) return undefined;
  if (act.door) return act.door === "close" && room.invitation !== null ? { question: "close" } : undefined;
  const other = room.members.find(({ id }) => id === (act.remove ?? act.host) && id !== me.id);
  if (other) return { question: act.remove === undefined ? "host" : "remove", name: other.name };
  return act.points && room.match?.played ? { question: "reset" } : undefined;
}

/** A question has an address of its own, so that Back can return to it. By then there may be nothing to ask. */
export function questionPage(deps: Dependencies, c: Context<Env>, form: RoomForm): Response {
  const [{ visitor, viewer }, { back, fields }] = [c.var, form];
  const asked = questionBefore(deps, visitor, form);
  if (!asked) return c.redirect(back);
  const { question, name } = asked;
  if (question === "name") return sendHtml(c, <NamePage viewer={viewer} action={back} fields={fields} />);
  const { ask, ...confirmed } = fields;
  return sendHtml(
    c,
    <ConfirmPage viewer={viewer} question={question} name={name} action={back} fields={confirmed} back={back} />,
  );
}

/** Gives the query with which the room's page says what was done. */
function perform(tx: Transaction, visit: Visit, act: RoomAct): string {
  if (act.title !== undefined) {
    nameRoom(tx, visit, act.title);
    return "did=title";
  }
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
  else if (act.me === "sit") sitDown(tx, visit);
  else setWatching(tx, visit, act.me === "watch");
  return `did=${act.points ?? act.me}`;
}

export async function answerAct(deps: Dependencies, c: Context<Env>, form: RoomForm): Promise<Response> {
  const [{ visitor, viewer }, { code, back, act, fields }] = [c.var, form];
  const toQuestion = (): Response =>
    c.redirect(`${back}/confirm?${new URLSearchParams(fields as Record<string, string>)}`, 303);
  if (act.plan) {
    await actInRoom(deps, visitor, code, (tx, visit) => planMatch(tx, visit, requestOf(form)));
    // The form sends each change by itself, and an earlier one may have been refused.
    return isHtmx(c) ? sendHtml(c, <Notice message="" />) : c.redirect(`${back}/screen`, 303);
  }
  if (act.round) {
    if (fields.name !== undefined) c.set("retry", <NameAndStart t={viewer.t} action={c.req.path} fields={fields} />);
    const outcome = await (act.round === "end"
      ? actInRoom(deps, visitor, code, (tx, visit) => endRound(tx, visit, requestOf(form)))
      : startRound(deps, visitor, code, requestOf(form)));
    return outcome === "done" ? c.redirect(back, 303) : toQuestion();
  }
  if (fields.ask !== undefined && questionBefore(deps, visitor, form)) return toQuestion();
  if (act.me === "leave") {
    await leaveRoom(deps, visitor, code);
    return c.redirect(`/rooms?left=${code}`, 303);
  }
  if (act.title !== undefined) c.set("retry", <TitleForm t={viewer.t} code={code} title={act.title} />);
  const query = await actInRoom(deps, visitor, code, (tx, visit) => perform(tx, visit, act));
  return c.redirect(`${back}?${query}#done`, 303);
}
