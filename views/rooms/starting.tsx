// The host's ways to start a round.

import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { isDecided, isMidway, lengthOf, type MatchLength, USUAL_MATCH } from "../../src/rules/match.ts";
import type { MatchPlan } from "../../src/rules/rooms.ts";
import { PLAYS } from "../../src/rules/rooms.ts";
import { LEVEL_NAMES, levelOf, MODES, type Size } from "../../src/rules/size.ts";
import type { MemberView, RoomSummary, RoomView } from "../../src/services/rooms/visible.ts";
import { SizeFields } from "../play/levels.tsx";
import { Page } from "../ui/page.tsx";
import { Details, HiddenFields, NumberField } from "../ui/parts.tsx";
import { Fold, FoldKey } from "../ui/sheet.tsx";
import type { Viewer } from "../ui/viewer.ts";

/** The little of a room that these forms are drawn from. */
export interface Startable extends RoomSummary, Pick<RoomView, "round" | "stage"> {
  /** What the forms are filled in with: the host's plan, or else what was played last. */
  readonly choice: MatchPlan;
  readonly isPlanned: boolean;
  /** The latest match's, or else the usual one. */
  readonly length: MatchLength;
  /** What one press starts after a race: a round of this match, by its number, or the match again. */
  readonly next: number | "rematch" | undefined;
  /** The board that it starts. */
  readonly nextSize: Size;
}

export function startableOf({ code, title, play, size, mode, round, stage, match, race, plan }: RoomView): Startable {
  // A match waits while the room plays a board together.
  const goesOn = stage === "podium" || (stage !== "race" && isMidway(match));
  const next = goesOn && match ? (isDecided(match) ? "rematch" : race) : undefined;
  const length = match ? lengthOf(match) : USUAL_MATCH;
  const choice = plan ?? { play, size, mode, ...length };
  return {
    code,
    title,
    play,
    size,
    mode,
    round,
    stage,
    choice,
    isPlanned: plan !== null,
    length,
    next,
    nextSize: match?.size ?? size,
  };
}

interface Props {
  t: Texts;
  room: Startable;
}

export const StartButton: FC<Props & { text: string; isPrimary?: boolean }> = ({ room, text, isPrimary = true }) => (
  <>
    <HiddenFields fields={{ after: String(room.round), ask: "yes" }} />
    <button type="submit" name="round" value="start" class={isPrimary ? "primary" : undefined}>
      {text}
    </button>
  </>
);

/** The one press that goes on from a podium. */
export const NextButton: FC<Props> = ({ t, room }) => {
  const { next, length, nextSize } = room;
  return (
    <>
      <HiddenFields
        fields={{
          play: "race",
          mode: room.mode,
          width: `${nextSize.width}`,
          height: `${nextSize.height}`,
          mines: `${nextSize.mines}`,
        }}
      />
      {next === "rematch" && (
        <HiddenFields fields={{ rounds: String(length.rounds), minutes: String(length.minutes) }} />
      )}
      <StartButton
        t={t}
        room={room}
        text={typeof next === "number" ? t.rooms.startRound({ round: next }) : t.rooms.rematch}
      />
    </>
  );
};

/** A stand-in chooses nothing, and leaves the podium of a match for its host to see. */
export const StandInButton: FC<Props> = ({ t, room }) => {
  if (room.next === "rematch" && !room.isPlanned) return <small>{t.refusals.onlyStandIn}</small>;
  const text = typeof room.next === "number" ? t.rooms.startRound({ round: room.next }) : t.rooms.start;
  return <StartButton t={t} room={room} text={text} />;
};

export const StandInForm: FC<Props> = (props) => (
  <form class="stack starter" method="post" action={`/rooms/${props.room.code}`}>
    <StandInButton {...props} />
  </form>
);

/** The attributes with which some fields send each change, so that the host's other pages and a stand-in have it too. */
export function keepingPlan({ code }: Startable): Record<string, string> {
  return {
    "hx-post": `/rooms/${code}`,
    "hx-trigger": "change",
    "hx-vals": '{"plan":"keep"}',
    // The change that leaving a field makes may come with a press on a link.
    "hx-config": '{"keepalive":true}',
    "hx-swap": "none",
  };
}

export const LengthFields: FC<Props> = ({ t, room }) => (
  <>
    {(["rounds", "minutes"] as const).map((name) => (
      <NumberField label={t.rooms.length[name]} name={name} value={room.choice[name]} />
    ))}
  </>
);

/** It is not `required`, since the same form may say that the host only watches. The server asks again if need be. */
const HostNameField: FC<{ t: Texts; id: string; value?: string }> = ({ t, id, value }) => (
  <div id={`${id}-line`} class="line host-name" hx-morph-skip>
    <label for={id}>{t.rooms.hostName}</label>
    <input id={id} name="name" value={value} dir="auto" autocomplete="nickname" aria-describedby={`${id}-hint`} />
    <small id={`${id}-hint`}>{t.play.nameHint({ max: LIMITS.nameLength })}</small>
  </div>
);

const Options: FC<{ legend: string; name: string; chosen: string; options: [value: string, text: string][] }> = (
  props,
) => (
  <fieldset class="options">
    <legend>{props.legend}</legend>
    {props.options.map(([value, text]) => (
      <label>
        <input type="radio" name={props.name} value={value} checked={value === props.chosen} />
        {text}
      </label>
    ))}
  </fieldset>
);

/** The stream leaves these alone, so that someone who joins does not undo what the host has just chosen. */
const Choices: FC<Props> = ({ t, room }) => {
  const { play: way, size, mode: chosenMode } = room.choice;
  const level = levelOf(size) ?? "custom";
  const levels = LEVEL_NAMES.map((each): [string, string] => [each, t.site.levels[each]]);
  return (
    <div id="choices" class="stack" hx-morph-skip>
      <Options
        legend={t.rooms.way}
        name="play"
        chosen={way}
        options={PLAYS.map((play) => [play, t.rooms.plays[play]])}
      />
      <Options legend={t.site.level} name="level" chosen={level} options={[...levels, ["custom", t.site.custom]]} />
      <div class="custom for-race">
        <LengthFields t={t} room={room} />
      </div>
      <Details summary={t.rooms.moreChoices} open={level === "custom"}>
        <div class="custom">
          <SizeFields t={t} size={size} />
          <HiddenFields fields={{ filled: `${size.width} ${size.height} ${size.mines}` }} />
        </div>
        <Options
          legend={t.rooms.mode}
          name="mode"
          chosen={chosenMode}
          options={MODES.map((mode) => [mode, t.site.modes[mode]])}
        />
      </Details>
    </div>
  );
};

type Host = Pick<MemberView, "isWatching" | "isNamed">;

/** Its id changes with the stored choice, so the stream redraws it only then. */
const HostChoice: FC<{ t: Texts; host: Host }> = ({ t, host }) => {
  const chosen = host.isWatching ? "watch" : "race";
  return (
    <div id={`host-${chosen}`} class="for-race" hx-morph-skip>
      <Options
        legend={t.rooms.andYou}
        name="me"
        chosen={chosen}
        options={[
          ["race", t.rooms.iRace],
          ["watch", t.rooms.iWatch],
        ]}
      />
    </div>
  );
};

/** After a race the next is one press, and the choices are folded away. */
export const StartForms: FC<Props & { host: Host }> = ({ t, room, host }) => {
  const action = `/rooms/${room.code}`;
  const choices = (
    <div class="stack" {...keepingPlan(room)}>
      <Choices t={t} room={room} />
      <HostChoice t={t} host={host} />
    </div>
  );
  const choosing = (
    <form id="new-match" class="stack starter" method="post" action={action}>
      {room.next ? (
        choices
      ) : (
        <>
          <FoldKey opens="match-sheet">{t.rooms.matchSettings}</FoldKey>
          <Fold t={t} id="match-sheet" title={t.rooms.matchSettings}>
            {choices}
          </Fold>
        </>
      )}
      {!host.isNamed && <HostNameField t={t} id="host-name" />}
      <StartButton t={t} room={room} text={t.rooms.start} isPrimary={!room.next && room.stage !== "together"} />
      <noscript>
        <button type="submit" name="plan" value="keep">
          {t.rooms.screen}
        </button>
      </noscript>
    </form>
  );
  if (!room.next) return choosing;
  return (
    <>
      <form id="next-round" class="stack starter" method="post" action={action}>
        {!host.isNamed && !host.isWatching && <HostNameField t={t} id="racer-name" />}
        <NextButton t={t} room={room} />
      </form>
      <Details summary={t.rooms.somethingElse} id="something-else">
        {choosing}
      </Details>
    </>
  );
};

/** Stands between Start and the race, for a host who races and has given no name that will do. */
export const NameAndStart: FC<{ t: Texts; action: string; fields: Record<string, string | undefined> }> = ({
  t,
  action,
  fields: { name, me, ...others },
}) => (
  <form class="stack" method="post" action={action}>
    <HiddenFields fields={others} />
    <HostNameField t={t} id="host-name" value={name} />
    <p class="actions">
      <button type="submit" name="me" value="race" class="primary">
        {t.rooms.start}
      </button>
      <button type="submit" name="me" value="watch">
        {t.rooms.iWatch}
      </button>
    </p>
  </form>
);

export const NamePage: FC<{ viewer: Viewer; action: string; fields: Record<string, string | undefined> }> = (props) => {
  const { t } = props.viewer;
  return (
    <Page viewer={props.viewer} title={t.rooms.areYouRacing}>
      <div class="page">
        <h1>{t.rooms.areYouRacing}</h1>
        <NameAndStart {...props} t={t} />
      </div>
    </Page>
  );
};
