import { arrival, useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Pawn } from "../board/Pawn.tsx";
import { Seat } from "./Seat.tsx";

export function Players() {
  const state = useRoomState();
  const players = [...state.room.players].sort((a, b) => arrival(a) - arrival(b));
  return (
    <section class="paper players stack">
      <h3>{t("dice.players")}</h3>
      <ul>
        {players.map((player) => (
          <li key={player.id}>
            {!player.benched && <Pawn team={state.room.colours[state.pawnOf(player)]!} />}
            <Seat player={player} />
          </li>
        ))}
      </ul>
    </section>
  );
}
