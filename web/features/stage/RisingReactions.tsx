import { useEffect, useRef, useState } from "preact/hooks";
import type { ReactionView } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { Reaction } from "../party/Reaction.tsx";

const SHOWN_MS = 2800, LANES = 6;

/** They go up the edges, where they hide no word. */
export function RisingReactions() {
  const { reactions, nameOf } = useRoomState();
  const [shown, setShown] = useState<ReactionView[]>([]), latest = useRef(0);
  useEffect(() => {
    const fresh = reactions.filter(({ number }) => number > latest.current);
    if (!fresh.length) return;
    latest.current = fresh.at(-1)!.number;
    setShown((old) => [...old, ...fresh]);
    setTimeout(() => setShown((old) => old.filter((each) => !fresh.includes(each))), SHOWN_MS);
  }, [reactions.at(-1)?.number]);
  return (
    <div class="rising" aria-hidden="true">
      {shown.map(({ number, player, reaction }) => (
        <p
          key={number}
          style={{
            [number % 2 ? "left" : "right"]: `${1 + number % LANES}vw`,
            bottom: `${12 + number * 5 % LANES * 7}vh`,
          }}
        >
          <Reaction is={reaction} />
          <bdi>{nameOf(player)}</bdi>
        </p>
      ))}
    </div>
  );
}
