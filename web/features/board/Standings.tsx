import type { Piece } from "../../room/game.ts";
import { useRoomState } from "../../room/state.ts";
import { Qr, useLinks } from "../invite/Invite.tsx";
import { Pawn } from "./Pawn.tsx";

/** Under the board: how far each pawn has come and, where there is room, whose it is. */
export function Standings({ pawns }: { pawns: Piece[] }) {
  const { isScreen } = useRoomState();
  return (
    <>
      <ul class="scores" aria-hidden="true">
        {pawns.map(({ colour, position }) => (
          <li key={colour}>
            <Pawn team={colour} />
            {position}
          </li>
        ))}
      </ul>
      <div class="standings">
        <ul>
          {pawns.map(({ colour, name, players, position, isActive }) => (
            <li key={colour} class="paper" data-team={colour} aria-current={isActive}>
              <Pawn team={colour} />
              <strong>
                <bdi>{name}</bdi>
              </strong>
              {players && <small>{players}</small>}
              <b>{position}</b>
            </li>
          ))}
        </ul>
        {!IS_POCKET && isScreen && <Latecomers />}
      </div>
    </>
  );
}

function Latecomers() {
  return <Qr link={useLinks()[0]} />;
}
