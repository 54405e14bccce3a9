import { Qr, useLinks } from "../lobby/Invite.tsx";
import { Pawn } from "../table/Pawn.tsx";
import { list, teamName } from "../text/t.ts";
import { useTable } from "./table.ts";

/** Under the board, where there is room: who is in each team, and how far it has come. */
export function Standings() {
  const { game, room, isScreen } = useTable();
  return (
    <>
      <ul class="scores" aria-hidden="true">
        {game.pawns.map(({ team, position }) => (
          <li key={team}>
            <Pawn team={team} />
            {position}
          </li>
        ))}
      </ul>
      <div class="standings">
        <ul>
          {game.pawns.map(({ team, position }) => (
            <li
              key={team}
              class="paper"
              data-team={team}
              aria-current={team === game.turn.team && !game.winners.length}
            >
              <Pawn team={team} />
              <strong>{teamName(team)}</strong>
              <small>{list(room.players.filter((p) => p.team === team).map((p) => p.name))}</small>
              <b>{position}</b>
            </li>
          ))}
        </ul>
        {isScreen && <Latecomers />}
      </div>
    </>
  );
}

function Latecomers() {
  return <Qr link={useLinks()[0]} />;
}
