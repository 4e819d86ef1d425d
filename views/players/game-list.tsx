import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import { KINDS } from "../../src/rules/kind.ts";
import type { RecentGame } from "../../src/services/players/visible.ts";
import { Thumbnail } from "../play/thumbnail.tsx";
import { dayText, speed, time } from "../ui/format.ts";
import { boardName } from "../ui/names.tsx";
import { Caption } from "../ui/tiles.tsx";

const Game: FC<{ t: Texts; game: RecentGame }> = ({ t, game }) => {
  const { id, kind, size, mode, result, ms, day, solvedBbbv } = game;
  const figures = [
    solvedBbbv !== null && ms > 0 && t.progress.speed({ speed: speed(t, solvedBbbv, ms) }),
    t.daily.cleared(game),
  ];
  const board =
    KINDS[kind].totals === "level" ? boardName(t, { ...size, unranked: game.unranked }, mode) : t.players.kinds[kind];
  return (
    <li>
      <a href={`/games/${id}`}>
        <Thumbnail gameId={id} size={size} />
        <Caption
          title={result === "unfinished" ? t.players.unfinished : `${t.play[result]} · ${time(t, ms)}`}
          note={
            <>
              {board} · <time datetime={day}>{dayText(t, day, "short")}</time>
              <br />
              {figures.filter(Boolean).join(" · ")}
            </>
          }
        />
      </a>
    </li>
  );
};

export const GameList: FC<{ t: Texts; games: readonly RecentGame[] }> = ({ t, games }) =>
  games.length > 0 ? (
    <ul class="games">
      {games.map((game) => (
        <Game t={t} game={game} />
      ))}
    </ul>
  ) : null;
