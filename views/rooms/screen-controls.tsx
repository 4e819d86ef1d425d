import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { isMidway } from "../../src/rules/match.ts";
import { LEVEL_NAMES, levelOf, MODES } from "../../src/rules/size.ts";
import type { MemberView, RoomView } from "../../src/services/rooms/visible.ts";
import { boardFields } from "../play/links.ts";
import { boardName } from "../ui/names.tsx";
import type { Swap } from "../ui/parts.tsx";
import { FileLink, HiddenFields, Select } from "../ui/parts.tsx";
import { Sheet } from "../ui/sheet.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { isFinal } from "./props.ts";
import type { Startable } from "./starting.tsx";
import { keepingPlan, LengthFields, NextButton, StandInButton, StartButton, startableOf } from "./starting.tsx";

interface Props {
  t: Texts;
  room: Startable;
  /** Undefined for anyone but the host. `races` is whether they have raced in a match that goes on. */
  host: { readonly isInCharge: boolean; readonly races: boolean } | undefined;
  /** At the end of a match: whether this browser may download its results. */
  isMember: boolean | undefined;
}

export function screenControlsOf({
  viewer: { t },
  room,
  me,
}: {
  viewer: Viewer;
  room: RoomView;
  me?: MemberView;
}): Props {
  const races = isMidway(room.match) && room.match?.totals.some(({ person }) => person.id === me?.id) === true;
  return {
    t,
    room: startableOf(room),
    host: me?.isHost ? { isInCharge: me.isInCharge, races } : undefined,
    isMember: isFinal(room) ? me !== undefined : undefined,
  };
}

/** A custom board is kept as it is. */
const MatchFields: FC<Props> = ({ t, room }) => {
  const { play, size, mode } = room.choice;
  const level = levelOf(size);
  const modes = MODES.filter((each) => each !== "classic" || play === "together");
  return (
    <div id="choices" class="custom" {...keepingPlan(room)}>
      <HiddenFields fields={{ play, ...(!level && boardFields(size, mode)) }} />
      {level ? (
        <>
          <Select
            label={t.site.level}
            name="level"
            chosen={level}
            options={LEVEL_NAMES.map((each) => [each, t.site.levels[each]])}
          />
          <Select
            label={t.site.mode}
            name="mode"
            chosen={mode}
            options={modes.map((each) => [each, t.site.modes[each]])}
          />
        </>
      ) : (
        boardName(t, size, mode)
      )}
      {play === "race" && <LengthFields t={t} room={room} />}
    </div>
  );
};

/** It asks over the race, so that the race stays on show. */
const EndButton: FC<Props> = ({ t, room }) => (
  <>
    <button type="button" popovertarget="end-sheet">
      {t.rooms.end}
    </button>
    <Sheet t={t} id="end-sheet" title={t.rooms.confirm.end.title}>
      <p>{t.rooms.confirm.end.text}</p>
      <HiddenFields fields={{ after: String(room.round) }} />
      <button type="submit" name="round" value="end">
        {t.rooms.confirm.end.yes}
      </button>
    </Sheet>
  </>
);

/** This page has no board to race on, so a host who starts from it only watches. */
const Form: FC<{ code: string; races?: boolean; children: Child }> = ({ code, races, children }) => (
  <form method="post" action={`/rooms/${code}/screen`}>
    {!races && <HiddenFields fields={{ me: "watch" }} />}
    {children}
  </form>
);

const Forms: FC<Props & { host: NonNullable<Props["host"]> }> = (props) => {
  const { t, room, host } = props;
  const { code, next, stage, isPlanned } = room;
  if (stage === "race")
    return (
      <Form code={code} races>
        <EndButton {...props} />
      </Form>
    );
  if (!host.isInCharge)
    return (
      <Form code={code} races>
        <StandInButton t={t} room={room} />
      </Form>
    );
  const hasChoices = isPlanned || (!next && stage !== "together");
  // A plan takes the place of a rematch, and stands beside a match that goes on.
  const hasNext = next === "rematch" ? !isPlanned : next !== undefined;
  return (
    <>
      {(hasChoices || !next) && (
        <Form code={code}>
          {hasChoices && <MatchFields {...props} />}
          <StartButton t={t} room={room} text={hasChoices ? t.rooms.start : t.rooms.next} isPrimary={!hasNext} />
        </Form>
      )}
      {hasNext && (
        <Form code={code} races={host.races}>
          <NextButton t={t} room={room} />
        </Form>
      )}
    </>
  );
};

/** What only some browsers have under the large view: the host's buttons, and the way to a match's results. */
export const ScreenControls: FC<Props & { swap?: Swap }> = (props) => {
  const { t, room, host, isMember, swap } = props;
  return (
    <div id="screen-controls" class="in-reach" hx-swap-oob={swap}>
      {isMember && <FileLink href={`/rooms/${room.code}/results.csv`}>{t.rooms.download}</FileLink>}
      {isMember === false && <small>{t.rooms.downloadElsewhere}</small>}
      {host && <Forms {...props} host={host} />}
    </div>
  );
};
