import { t } from "../../text/t.ts";
import { MASK } from "./Mask.tsx";
import type { Point, Track } from "./track.ts";

const place = ({ x, y }: Point) => `translate(${x} ${y})`;

/** What is printed on the cardboard. */
export function Spaces(
  { track, darkSpaces, numberAt }: {
    track: Track;
    darkSpaces: number[];
    numberAt(position: number): number;
  },
) {
  const road = track.road.map(({ x, y }) => `${x},${y}`).join(" ");
  const finish = track.spaces.length - 1;
  return (
    <g>
      {track.verges.map((verge, index) => (
        <g key={index} class="scenery" transform={place(verge)}>
          {index % 3
            ? <path class="grass" d="M-12 7l-4-11M-3 7V-8M6 7l5-11" />
            : <path class="flower" d="M0-7v.1M7-2v.1M4 6v.1M-4 6v.1M-7-2v.1" />}
        </g>
      ))}
      <polyline class="verge" points={road} />
      <polyline class="road" points={road} />
      {track.spaces.map((space, position) => {
        const number = numberAt(position);
        if (position === 0 || position === finish) {
          return (
            <g
              key={position}
              class={position ? "space end finish" : "space end"}
              transform={place(space)}
            >
              <circle r="62" />
              <circle class="ring" r="53" />
              <text y="14">{t(position ? "board.finish" : "board.start")}</text>
            </g>
          );
        }
        const isDark = darkSpaces.includes(position);
        return (
          <g
            key={position}
            class={`space ${isDark ? "dark" : `tint-${number % 4}`}`}
            transform={place(space)}
          >
            <circle r={isDark ? 46 : 40} />
            {isDark && <path class="mask" d={MASK} transform="translate(0 -18) scale(1.15)" />}
            <text y={isDark ? 32 : 15} class={number > 99 ? "long" : undefined}>{number}</text>
          </g>
        );
      })}
    </g>
  );
}
