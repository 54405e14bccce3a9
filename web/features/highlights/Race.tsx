import type { Piece } from "../../room/game.ts";
import { t } from "../../text/t.ts";
import { PawnShape } from "../board/Pawn.tsx";

const WIDTH = 400, HEIGHT = 230, LEFT = 28, RIGHT = 44, TOP = 34, BOTTOM = 10;
// Pawns that end level stand side by side.
const APART = 18;

interface Props {
  race: Record<string, number>[];
  pieces: Piece[];
  finish: number;
}

/** Each pawn's way from Start. Its own shape stands at the end of its line. */
export function Race({ race, pieces, finish }: Props) {
  const x = (lap: number) => LEFT + (WIDTH - LEFT - RIGHT) * lap / Math.max(1, race.length - 1);
  const y = (position = 0) => HEIGHT - BOTTOM - (HEIGHT - TOP - BOTTOM) * position / finish;
  const told = pieces.map(({ id, name }) =>
    `${name}: ${race.map((lap) => lap[id] ?? 0).join(", ")}.`
  );
  return (
    <svg
      class="race"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`${t("recap.race")}. ${told.join(" ")}`}
    >
      {[...new Set([0, Math.round(finish / 2), finish])].map((position) => (
        <g key={position}>
          <path class="level" d={`M${LEFT} ${y(position)}H${WIDTH}`} />
          <text x={LEFT - 5} y={y(position) + 4}>{position}</text>
        </g>
      ))}
      {pieces.map(({ id, colour }) => {
        const points = race.map((lap, n) => `${x(n)},${y(lap[id])}`).join(" ");
        return (
          <g key={id} data-team={colour}>
            <polyline class="under" points={points} pathLength={1} />
            <polyline points={points} pathLength={1} />
          </g>
        );
      })}
      {pieces.map(({ id, colour, position }) => {
        const company = pieces.filter((other) => other.position === position);
        const place = company.findIndex((other) => other.id === id);
        const end = WIDTH - RIGHT + 4 + APART * (place - Math.max(0, company.length - 2));
        return (
          <g key={id} transform={`translate(${end} ${y(position) + 3}) scale(0.6)`}>
            <PawnShape team={colour} />
          </g>
        );
      })}
    </svg>
  );
}
