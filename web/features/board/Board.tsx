import { useEffect, useMemo, useState } from "preact/hooks";
import { play } from "../../device/sound.ts";
import type { Piece } from "../../room/game.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { PawnShape } from "./Pawn.tsx";
import { Spaces } from "./Spaces.tsx";
import { layTrack } from "./track.ts";

const HOP_MS = 240;
// A pawn runs until it is this near, or a winner would be cheered while still on the way.
const LAST_HOPS = 3, RUN_MS = 90;
const STRIP_ASPECT = 2.8;

interface Props {
  finish: number;
  pawns: Piece[];
  darkSpaces?: number[];
  /** What is printed on a space; by default, how far it is from Start. */
  numberAt?(position: number): number;
  /** It is low and wide, to leave room for something else. */
  isStrip?: boolean;
}

export function Board({ finish, pawns, darkSpaces = [], numberAt = Number, isStrip }: Props) {
  const ownAspect = useAspect();
  const aspect = isStrip ? STRIP_ASPECT : ownAspect;
  const track = useMemo(() => layTrack(finish, aspect), [finish, aspect]);
  const printed = useMemo(
    () => <Spaces track={track} darkSpaces={darkSpaces} numberAt={numberAt} />,
    [track, darkSpaces.join()],
  );
  const shown = useHopping(pawns);
  const where = pawns.map(({ name, position }) => t("board.pawn", { team: name, n: position }));
  return (
    <div class="board">
      <svg
        viewBox={`0 0 ${track.width} ${track.height}`}
        role="img"
        aria-label={t("board", { finish, pawns: where.join(" ") })}
      >
        {printed}
        {shown.map((pawn) => {
          const company = shown.filter((other) => other.position === pawn.position);
          const { aside, back } = placeAmong(company.indexOf(pawn), company.length);
          const { x, y } = track.spaces[Math.min(pawn.position, finish)]!;
          // On Start and Finish, pawns stand above the lettering.
          const lift = pawn.position % finish === 0 ? -18 : 18;
          return (
            <g
              key={pawn.colour}
              class={pawn.isActive ? "piece active" : "piece"}
              data-position={pawn.position}
              style={{ transform: `translate(${x + aside}px, ${y + lift - back}px) scale(1.8)` }}
            >
              <g key={pawn.position} class="hop">
                <PawnShape team={pawn.colour} />
              </g>
            </g>
          );
        })}
      </svg>
    </div>
  );
}

/** Where one of several pawns on a space stands. A crowd stands in two rows. */
function placeAmong(index: number, count: number): { aside: number; back: number } {
  const behind = count > 4 ? Math.floor(count / 2) : 0;
  const [place, inRow] = index < behind ? [index, behind] : [index - behind, count - behind];
  const aside = (place - (inRow - 1) / 2) * Math.min(44, 130 / inRow);
  return { aside, back: behind === 0 ? 0 : index < behind ? 6 : -30 };
}

// A shared screen's board goes away for a turn, and its pawns move when it comes back.
let lastDrawn: Piece[] | undefined;

/** Where the pawns are drawn: they catch up with where they are, a space at a time. */
function useHopping(pawns: Piece[]): Piece[] {
  const { isScreen } = useRoomState();
  const [drawn, setDrawn] = useState(isScreen && lastDrawn || pawns);
  const shown = pawns.map((pawn) => ({
    ...pawn,
    position: (drawn.find((each) => each.colour === pawn.colour) ?? pawn).position,
  }));
  lastDrawn = shown;
  const gaps = pawns.map((pawn, index) => pawn.position - shown[index]!.position);
  useEffect(() => {
    if (!gaps.some(Boolean)) return;
    const isStill = document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const hopped = shown.map((pawn, i) => ({
      ...pawn,
      position: pawn.position + Math.sign(gaps[i]!),
    }));
    const timer = setTimeout(() => {
      setDrawn(isStill ? pawns : hopped);
      if (isScreen) play("hop");
    }, gaps.some((gap) => Math.abs(gap) > LAST_HOPS) ? RUN_MS : HOP_MS);
    return () => clearTimeout(timer);
  }, [gaps.join()]);
  return shown;
}

/** The board's shape follows the window's alone, so that the track doesn't shift between phases. */
function useAspect(): number {
  const measure = () => {
    const ratio = innerWidth / innerHeight;
    return Math.max(0.9, Math.min(1.45, ratio >= 1.2 ? ratio * 0.8 : ratio * 1.85));
  };
  const [aspect, setAspect] = useState(measure);
  useEffect(() => {
    const follow = () => setAspect(measure());
    addEventListener("resize", follow);
    return () => removeEventListener("resize", follow);
  }, []);
  return aspect;
}
