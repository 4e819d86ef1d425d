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

/** Both lead into a room, which then has the invitation. */
const PlayTogether: FC<Props> = ({ viewer: { t }, game, sharing: { canInvite } }) => {
  if (!canInvite && (game.role !== "player" || traitsOf(game).isInRoom || !isOver(game.status))) return null;
  return (
    <div class="stack">
      <h3>{t.sharing.inviteTitle}</h3>
      <small>{t.sharing.inviteGives(LIMITS.sharedSize)}</small>
      {canInvite ? (
        <PostButton action={`/games/${game.id}/invitation`}>{t.sharing.makeInvitation}</PostButton>
      ) : (
        <PostButton action="/together" fields={boardFields(game.size, game.mode)}>
          {t.sharing.playTogether}
        </PostButton>
      )}
    </div>
  );
};

export const Share: FC<Props> = (props) => {
  const { viewer, game, sharing, swap } = props;
  return (
    <div id="share" class="panels" hx-swap-oob={swap}>
      {sharing.challenge && <ChallengeLeaderboard viewer={viewer} game={game} challenge={sharing.challenge} />}
      {game.id && (
        <section class="card">
          <h2>{viewer.t.sharing.title}</h2>
          <GameLinks {...props} />
          <PlayTogether {...props} />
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
