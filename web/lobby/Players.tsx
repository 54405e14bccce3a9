import { GAMES } from "../games.ts";
import { Seat } from "./Seat.tsx";
import { arrival, useHere } from "../room/here.ts";
import { Pawn } from "../table/Pawn.tsx";
import { t } from "../text/t.ts";

export function Players() {
  const here = useHere();
  const players = [...here.room.players].sort((a, b) => arrival(a) - arrival(b));
  return (
    <section class="paper players stack">
      <h2>{t("dice.players")}</h2>
      <ul>
        {players.map((player) => (
          <li key={player.id}>
            {!player.benched && (
              <Pawn team={GAMES[here.room.settings.game].pawnOf(player, here).colour} />
            )}
            <Seat player={player} />
          </li>
        ))}
      </ul>
    </section>
  );
}
