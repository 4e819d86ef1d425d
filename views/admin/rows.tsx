import type { Child, FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { ActKind } from "../../src/rules/admin.ts";
import { endsBlock, startOfMinute } from "../../src/rules/admin.ts";
import { LEVEL_CONTESTS } from "../../src/rules/scores.ts";
import { LEVELS } from "../../src/rules/size.ts";
import type { ActRow, PlayerRow, ScoreRow } from "../../src/services/admin/visible.ts";
import { dayText, listText, minuteText, speed, time } from "../ui/format.ts";
import { boardName } from "../ui/names.tsx";
import { HiddenFields, PostButton, withElement } from "../ui/parts.tsx";
import type { Viewer } from "../ui/viewer.ts";
import { scoresUrl, withQuery } from "./links.ts";

export function contestName(t: Texts, contest: string): string {
  const found = LEVEL_CONTESTS.find((each) => each.contest === contest);
  return found
    ? boardName(t, LEVELS[found.level], found.mode)
    : t.admin.dailyTable({ day: dayText(t, contest.split("/")[1]) });
}

interface ActFormProps {
  viewer: Viewer;
  /** What the acts are done to. */
  fields: Record<string, string>;
  kinds: (ActKind | false)[];
  labels?: Partial<Record<ActKind, string>>;
  children?: Child;
}

/** A row of buttons, one for each act. */
export const ActForm: FC<ActFormProps> = ({ viewer: { t, here }, fields, kinds, labels, children }) => (
  <form class={children ? "options" : "actions"} method="post" action="/admin/acts">
    <HiddenFields fields={{ ...fields, back: here }} />
    {children}
    {kinds.map(
      (kind) =>
        kind && (
          <button type="submit" name="kind" value={kind}>
            {labels?.[kind] ?? t.admin.acts[kind]}
          </button>
        ),
    )}
  </form>
);

const Badges: FC<{ texts: (string | false)[] }> = ({ texts }) => (
  <>{texts.map((text) => text && [" ", <span class="badge">{text}</span>])}</>
);

const PlayerLink: FC<Pick<PlayerRow, "id" | "name" | "number">> = ({ id, name, number }) => (
  <>
    <a href={scoresUrl({ player: id })}>
      <bdi>{name}</bdi>
    </a>{" "}
    <small dir="ltr">#{number}</small>
  </>
);

export const SourceLink: FC<{ t: Texts; source: string }> = ({ t, source }) => (
  <a href={scoresUrl({ source })}>{t.admin.source({ source })}</a>
);

export const ScoreEntry: FC<{ viewer: Viewer; score: ScoreRow }> = ({ viewer, score }) => {
  const { t } = viewer;
  const { gameId, player, hidden, held, reports, signals, ms, source } = score;
  const { states } = t.admin;
  return (
    <article class="stack entry">
      <h3>
        <PlayerLink {...player} />
        <Badges
          texts={[
            hidden ? states.hidden : held && states.held,
            reports > 0 && t.admin.reports({ count: reports }),
            player.hidden && t.admin.playerHidden,
            player.trusted && states.trusted,
          ]}
        />
      </h3>
      <p>
        {contestName(t, score.contest)} ·{" "}
        <a href={`/admin/replays/${gameId}`}>{t.admin.watch({ time: time(t, ms) })}</a> · {speed(t, score.bbbv, ms)}{" "}
        {t.scores.speed}
      </p>
      <p>
        <small>
          {minuteText(t, score.at)} {source && <SourceLink t={t} source={source} />}
        </small>
      </p>
      {signals.length > 0 && (
        <ul>
          {signals.map((signal) => (
            <li>{t.fairPlay.signals[signal]}</li>
          ))}
        </ul>
      )}
      <ActForm
        viewer={viewer}
        fields={{ game: gameId, player: player.id }}
        kinds={hidden ? ["restore"] : [(held || reports > 0) && "approve", "hide", held && !player.trusted && "trust"]}
      />
    </article>
  );
};

export const PlayerEntry: FC<{ viewer: Viewer; player: PlayerRow }> = ({ viewer, player }) => {
  const { admin } = viewer.t;
  const { id, hidden, trusted, reports } = player;
  return (
    <article class="stack entry">
      <h3>
        <PlayerLink {...player} />
        <Badges
          texts={[
            reports > 0 && admin.reports({ count: reports }),
            hidden && admin.states.hidden,
            trusted && admin.states.trusted,
          ]}
        />
      </h3>
      {player.joinedAt > 0 && <small>{admin.joined({ day: minuteText(viewer.t, player.joinedAt) })}</small>}
      <ActForm
        viewer={viewer}
        fields={{ player: id }}
        kinds={[
          reports > 0 && "keepName",
          "resetName",
          hidden ? "restorePlayer" : "hidePlayer",
          trusted ? "distrust" : "trust",
        ]}
      />
    </article>
  );
};

export const Older: FC<{ viewer: Viewer; next: number | undefined }> = ({ viewer, next }) =>
  next === undefined ? null : (
    <a class="button" href={withQuery(viewer.here, { before: next })}>
      {viewer.t.admin.older}
    </a>
  );

/** A deleted player has no name or page left, so the log has only their id. */
const Subject: FC<{ t: Texts; act: ActRow }> = ({ t, act: { subject, name } }) => {
  const { more, ...query } = Object.fromEntries(new URLSearchParams(subject));
  const { game, player, source, from, to } = query;
  if (query.room)
    return (
      <>
        <bdi>{name}</bdi> ({query.room})
      </>
    );
  const span = from && [from, to].map((minute) => minuteText(t, startOfMinute(minute) ?? 0)).join(" – ");
  const batch = [source && t.admin.source({ source }), span].filter(Boolean);
  const text = (game ?? player) ? name : listText(t, batch);
  const first =
    text === null ? (
      (game ?? player)
    ) : (
      <a href={scoresUrl(query)}>
        <bdi>{text}</bdi>
      </a>
    );
  return <>{more ? withElement((subject) => t.admin.andMore({ subject, count: Number(more) }), first) : first}</>;
};

export const ActLine: FC<{ t: Texts; act: ActRow }> = ({ t, act }) => (
  <p>
    <strong>{t.admin[act.undone ? "undone" : "done"]({ act: t.admin.acts[act.kind] })}</strong> ·{" "}
    <Subject t={t} act={act} /> · {t.admin.changes({ count: act.changes - act.leftAlone })}
    {act.leftAlone > 0 &&
      ` · ${act.kind === "resetName" ? t.admin.nameLeftAlone : t.admin.leftAlone({ count: act.leftAlone })}`}
    {endsBlock(act) && ` · ${t.admin.stillHidden}`}
  </p>
);

export const UndoButton: FC<{ viewer: Viewer; act: ActRow }> = ({ viewer, act }) =>
  act.undone || act.kind === "delete" ? null : (
    <PostButton action={`/admin/acts/${act.id}/undo`} fields={{ back: viewer.here }}>
      {viewer.t.admin.undo}
    </PostButton>
  );
