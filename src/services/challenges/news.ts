// A player's challenges, as Friends lists them, and the results that they have yet to see.

import type { Finisher } from "../../db/challenges.ts";
import { challengesOf, findFinisher, findSender, findSendersGame, topFinishers } from "../../db/challenges.ts";
import type { Db } from "../../db/database.ts";
import { findAttempt } from "../../db/games/attempts.ts";
import type { StoredGame } from "../../db/play/games.ts";
import type { Player } from "../../db/visitors/players.ts";
import { playerById, updatePlayer } from "../../db/visitors/players.ts";
import { LIMITS } from "../../rules/limits.ts";
import { leadOfAttempt, OUTCOMES } from "../../rules/ranking.ts";
import type { Dependencies } from "../dependencies.ts";
import { publicNames } from "../visitors/names.ts";
import type { Visitor } from "../visitors/visitors.ts";
import { FREE, write } from "../write.ts";
import type { ChallengeResult, ChallengeSummary } from "./visible.ts";

export function resultOfFinisher({ outcome, value }: Finisher): ChallengeResult {
  return { outcome: OUTCOMES[outcome], value: Math.abs(value) };
}

type News = NonNullable<Player["settings"]["challengeNews"]>;

function setNews(db: Db, playerId: number, change: (news: News) => News): void {
  const { settings } = playerById(db, playerId);
  updatePlayer(db, playerId, { settings: { ...settings, challengeNews: change(settings.challengeNews ?? []) } });
}

/** The news is kept with the sender's settings, so that the menu's dot costs no query. */
export function tellSender(db: Db, { boardId, playerId }: StoredGame): void {
  const sent = boardId === null ? undefined : findSendersGame(db, boardId);
  if (!sent || boardId === null || playerById(db, playerId).hidden) return;
  setNews(db, sent.playerId, (news) => {
    const earlier = news.find((each) => each.boardId === boardId);
    const [unseen, own] = [earlier?.playerId ?? playerId, playerId].map((id) => findAttempt(db, boardId, id));
    const best = earlier && unseen && own && leadOfAttempt(unseen, own) >= 0 ? earlier : { boardId, playerId };
    return [best, ...news.filter((each) => each !== earlier)].slice(0, LIMITS.challengesListed);
  });
}

/** For Friends alone. A challenge's own table does not count, because it is often off the screen or in a hidden tab. */
export async function markNewsSeen(deps: Dependencies, { player }: Visitor): Promise<void> {
  const seen = player?.settings.challengeNews ?? [];
  if (!player || seen.length === 0) return;
  const isUnseen = ({ boardId }: News[number]): boolean => !seen.some((each) => each.boardId === boardId);
  await write(deps, FREE, ({ db }) => setNews(db, player.id, (latest) => latest.filter(isUnseen)));
}

function bestOther(db: Db, boardId: number, ownId: number): Finisher | undefined {
  return topFinishers(db, boardId, ownId, 2).find(({ playerId }) => playerId !== ownId);
}

export function ownChallenges({ db }: Dependencies, { player }: Visitor): ChallengeSummary[] {
  if (!player) return [];
  const nameOf = publicNames(db);
  const news = new Map(player.settings.challengeNews?.map(({ boardId, playerId }) => [boardId, playerId]));
  // Those with news come first, however old they are.
  const withNews = [...news.keys()].flatMap((boardId) =>
    challengesOf(db, player.id, 1, boardId).filter(({ id }) => id === boardId),
  );
  const others = challengesOf(db, player.id, LIMITS.challengesListed).filter(({ id }) => !news.has(id));
  return [...withNews, ...others].slice(0, LIMITS.challengesListed).map(({ id, token, mode, finished, ...size }) => {
    const [own, unseen] = [player.id, news.get(id)].map((each) =>
      each === undefined ? undefined : findFinisher(db, id, each),
    );
    const other = unseen ?? (own?.isSender ? bestOther(db, id, player.id) : findSender(db, id, player.id));
    return {
      token,
      size,
      mode,
      isFinished: finished,
      isSender: own?.isSender === true,
      isNew: unseen !== undefined,
      own: own && resultOfFinisher(own),
      other: other && { ...resultOfFinisher(other), name: nameOf(other) },
      lead: own && other ? leadOfAttempt(own, other) : 0,
    };
  });
}
