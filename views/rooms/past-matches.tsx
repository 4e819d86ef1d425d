import type { FC } from "hono/jsx";
import type { Texts } from "../../src/i18n/texts.ts";
import type { MatchView } from "../../src/services/rooms/visible.ts";
import type { Swap } from "../ui/parts.tsx";
import { FileLink } from "../ui/parts.tsx";
import type { RoomProps } from "./props.ts";
import { nameOf } from "./words.ts";

interface Props {
  t: Texts;
  code: string;
  matches: readonly MatchView[];
}

export function pastMatchesOf({ viewer: { t }, room }: RoomProps): Props {
  return { t, code: room.code, matches: room.pastMatches };
}

export const PastMatches: FC<Props & { swap?: Swap }> = ({ t, code, matches, swap }) => (
  <section id="past-matches" class="panel" hidden={matches.length === 0} hx-swap-oob={swap}>
    {matches.length > 0 && <h2>{t.rooms.pastMatches}</h2>}
    {matches.map(({ number, played, rounds, totals }) => (
      <div>
        <p class="past-match">
          <b>{t.rooms.match({ number })}</b>{" "}
          <small>
            {played < rounds ? t.rooms.roundsPlayed({ played, of: rounds }) : t.rooms.rounds({ of: rounds })}
          </small>
          <FileLink
            href={`/rooms/${code}/results.csv?match=${number}`}
            label={t.site.labelled({ label: "CSV", value: t.rooms.match({ number }) })}
          >
            CSV
          </FileLink>
        </p>
        <ul class="roster">
          {totals.map(({ person, rank, points }) => (
            <li data-rank={rank}>
              <bdi>{nameOf(t, person)}</bdi> <small>{t.rooms.pointCount({ points })}</small>
            </li>
          ))}
        </ul>
      </div>
    ))}
  </section>
);
