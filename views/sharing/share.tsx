import type { FC } from "hono/jsx";
import { isOver } from "../../src/rules/cell.ts";
import { traitsOf } from "../../src/rules/kind.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import type { SharingView } from "../../src/services/sharing/visible.ts";
import { ChallengeLeaderboard } from "../challenges/challenge.tsx";
import type { GameProps } from "../play/game.tsx";
import { boardFields } from "../play/links.ts";
import { CopyField, PostButton } from "../ui/parts.tsx";

type Props = GameProps & { sharing: SharingView };

const WatchLink: FC<Props> = ({ viewer: { t, origin }, game, sharing: { isSealed } }) => {
  const { title, gives } = t.sharing.watch[isOver(game.status) ? "finished" : "live"];
  const hint = isSealed ? t.sharing.onlyFinishers(gives) : gives;
  return <CopyField t={t} id="watch-link" label={title} hint={hint} value={`${origin}/games/${game.id}`} />;
};

const ChallengeLink: FC<Props> = ({ viewer: { t, origin }, game, sharing: { challenge, canChallenge } }) => {
  const { title, gives, later, make } = t.sharing.challenge;
  if (challenge) {
    return (
      <CopyField
        t={t}
        id="challenge-link"
        label={title}
        hint={gives}
        value={`${origin}/challenges/${challenge.token}`}
      />
    );
  }
  const isToCome = traitsOf(game).contest === "level" && game.role === "player";
  return canChallenge || isToCome ? (
    <div class="stack">
      <h3>{title}</h3>
      <small>{canChallenge ? gives : later}</small>
      {canChallenge && <PostButton action={`/games/${game.id}/challenge`}>{make}</PostButton>}
    </div>
  ) : null;
};

/** A finished game's own link gives its board away, so the link that does not comes first. */
const GameLinks: FC<Props> = (props) => {
  const links = [<WatchLink {...props} />, <ChallengeLink {...props} />];
  return <>{isOver(props.game.status) ? links.reverse() : links}</>;
};

const GroupLinks: FC<Props> = ({ viewer: { t, origin }, game, sharing: { invitation, canInvite, isGuest } }) => {
  const url = `/games/${game.id}`;
  const canStartAnew =
    game.role === "player" && !game.group && (game.id ? isOver(game.status) : traitsOf(game).contest === "level");
  return (
    <>
      {invitation && (
        <CopyField
          t={t}
          id="invitation-link"
          label={t.sharing.inviteTitle}
          hint={t.sharing.inviteLink(LIMITS.groupSize)}
          value={`${origin}/join/${invitation}`}
        />
      )}
      {canInvite && invitation && <PostButton action={`${url}/invitation/revoke`}>{t.sharing.revoke}</PostButton>}
      {canInvite && !invitation && <PostButton action={`${url}/invitation`}>{t.sharing.makeInvitation}</PostButton>}
      {canInvite && !game.group && <small>{t.sharing.inviteWarning}</small>}
      {isGuest && <PostButton action={`${url}/leave`}>{t.sharing.leave}</PostButton>}
      {canStartAnew && (
        <PostButton action="/together" fields={boardFields(game.size, game.mode)}>
          {t.sharing.startGroup}
        </PostButton>
      )}
    </>
  );
};

export const Share: FC<Props> = (props) => {
  const { viewer, game, sharing, swap } = props;
  return (
    <div id="share" class="panels" hx-swap-oob={swap}>
      {sharing.challenge && <ChallengeLeaderboard viewer={viewer} game={game} challenge={sharing.challenge} />}
      {(game.id || traitsOf(game).contest === "level") && (
        <section class="card">
          <h2>{viewer.t.sharing.title}</h2>
          {game.id && <GameLinks {...props} />}
          <GroupLinks {...props} />
        </section>
      )}
    </div>
  );
};

/** Fetches the panel in a request of its own, because a message on a stream is the same for everyone. */
export const ShareLoader: FC<{ id: string }> = ({ id }) => (
  <div id="share" hx-swap-oob="beforeend">
    <span hidden hx-get={`/games/${id}/share`} hx-trigger="load" hx-swap="none" />
  </div>
);
