import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { ChallengeSummary } from "../../src/services/challenges/visible.ts";
import { leadText } from "../games/rival.tsx";
import { boardName } from "../ui/names.tsx";
import { Caption } from "../ui/tiles.tsx";
import { challengeResultText } from "./challenge.tsx";

function sentenceOf(t: Texts, { isFinished, isSender, other, lead }: ChallengeSummary): string {
  if (!isFinished) return t.daily.carryOn;
  if (!other) return isSender ? t.challenges.list.untried : t.challenges.title;
  return leadText(t, lead, other.name);
}

const Entry: FC<{ t: Texts; challenge: ChallengeSummary }> = ({ t, challenge }) => {
  const { token, size, mode, isNew, own, other } = challenge;
  const [owns, others] = [own, other].map((result) => result && challengeResultText(t, result, 1));
  const results = owns && others ? t.challenges.list.against({ own: owns, other: others }) : owns;
  return (
    <li>
      <a class="row" href={`/challenges/${token}`}>
        <Caption
          title={sentenceOf(t, challenge)}
          note={[results, boardName(t, size, mode)].filter(Boolean).join(" · ")}
        />{" "}
        {isNew && <span class="badge new">{t.challenges.list.new}</span>}
      </a>
    </li>
  );
};

export const ChallengeList: FC<{ t: Texts; challenges: readonly ChallengeSummary[] }> = ({ t, challenges }) => (
  <section id="challenges" class="stack">
    <h2>{t.challenges.list.title}</h2>
    {challenges.length > 0 ? (
      <ul class="entries with-name">
        {challenges.map((challenge) => (
          <Entry t={t} challenge={challenge} />
        ))}
      </ul>
    ) : (
      <p>{t.challenges.list.none}</p>
    )}
  </section>
);
