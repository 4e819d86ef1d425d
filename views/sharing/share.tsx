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

const Challenge: FC<Props> = ({ viewer: { t, origin }, game, sharing: { challenge, canChallenge } }) => {
  if (challenge) {
    return (
      <CopyField
        t={t}
        id="challenge-link"
        label={t.sharing.challengeLink}
        value={`${origin}/challenges/${challenge.token}`}
      />
    );
  }
  if (canChallenge) return <PostButton action={`/games/${game.id}/challenge`}>{t.sharing.makeChallenge}</PostButton>;
  return traitsOf(game).contest === "level" && game.role === "player" ? (
    <small>{t.sharing.challengeLater}</small>
  ) : null;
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
          label={t.sharing.inviteLink(LIMITS.groupSize)}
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
  const {
    viewer: { t, origin },
    game,
    sharing,
    swap,
  } = props;
  return (
    <div id="share" class="panels" hx-swap-oob={swap}>
      {sharing.challenge && <ChallengeLeaderboard viewer={props.viewer} game={game} challenge={sharing.challenge} />}
      {(game.id || traitsOf(game).contest === "level") && (
        <section class="card">
          <h2>{t.sharing.title}</h2>
          {game.id && (
            <CopyField t={t} id="watch-link" label={t.sharing.watchLink} value={`${origin}/games/${game.id}`} />
          )}
          {game.id && <Challenge {...props} />}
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
