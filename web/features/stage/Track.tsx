import { useRoomState } from "../../room/state.ts";
import { Pawn } from "../board/Pawn.tsx";
import type { Act } from "./act.ts";

const ALL_NAMED = 4, APART_EMS = 2.4;

/** The race in one line, with a ghost where each pawn would land. */
export function Track({ act: { landings, finish } }: { act: Act }) {
  const state = useRoomState(), pieces = state.parts.piecesOf(state);
  // A transform moves with no layout. Its percentages are of the holder, a hundredth of the rail.
  const at = (position: number, index: number) => ({
    transform: `translateX(calc(${100 * 100 * position / finish}% + ${
      index * APART_EMS / pieces.length
    }em))`,
  });
  return (
    <footer class="track">
      <div class="rail" aria-hidden="true">
        {pieces.map(({ id, colour, position }, index) => {
          const landing = landings[id] ?? position;
          return (
            <div key={id}>
              <div
                class={landing === position ? "ghost hidden" : "ghost"}
                data-position={landing}
                data-team={colour}
                style={at(landing, index)}
              >
                <Pawn team={colour} />
              </div>
              <div style={at(position, index)}>
                <Pawn team={colour} />
              </div>
            </div>
          );
        })}
      </div>
      <ul>
        {pieces.map(({ id, colour, name, position, isActive }) => (
          <li key={id} data-team={colour} aria-current={isActive}>
            <Pawn team={colour} />
            <bdi class={isActive || pieces.length <= ALL_NAMED ? "" : "unseen"}>{name}</bdi>
            <b>{position}{(landings[id] ?? position) !== position && ` → ${landings[id]}`}</b>
          </li>
        ))}
      </ul>
    </footer>
  );
}
