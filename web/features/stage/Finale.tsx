// The podium, and then the highlights.

import { useRoomState } from "../../room/state.ts";
import { list } from "../../text/t.ts";
import { useHasLasted } from "../../ui/hooks.ts";
import { later } from "../../ui/later.tsx";
import { Pawn } from "../board/Pawn.tsx";
import { Confetti } from "../highlights/Confetti.tsx";
import { placesOf, verdictOf } from "../highlights/places.ts";
import { Face } from "../seats/Face.tsx";

const CHEERING_MS = 8000;
const FACES_SHOWN = 12, NAMES_SHOWN = 6;

const Recap = later("Recap");

export function Finale() {
  const state = useRoomState(),
    places = placesOf(state),
    hasCheered = useHasLasted(true, CHEERING_MS);
  const [first, second, third] = places;
  return (
    <main class="stage finale" data-phase="finished">
      <h2>
        {hasCheered && first!.pieces.map(({ colour }) => <Pawn key={colour} team={colour} />)}
        {verdictOf(state)}
      </h2>
      {hasCheered ? <Recap /> : (
        <>
          {state.game!.winners.length > 0 && <Confetti />}
          <ol class="steps">
            {[first, second, third].map((step) => {
              if (!step) return null;
              const { place, pieces } = step;
              const players = state.room.players
                .filter((player) => pieces.some(({ id }) => id === state.pawnOf(player)));
              const isTeam = pieces[0]!.players && players.length <= NAMES_SHOWN;
              return (
                <li key={place} data-team={pieces.length > 1 ? undefined : pieces[0]!.colour}>
                  <p class="on-top">
                    {players.slice(0, FACES_SHOWN).map(({ id, face }) => (
                      <Face key={id} face={face} />
                    ))}
                  </p>
                  <div>
                    <b>{place}</b>
                    <h3>{list(pieces.map(({ name }) => name))}</h3>
                    <p>
                      {pieces.map(({ colour }) => <Pawn key={colour} team={colour} />)}{" "}
                      {pieces[0]!.position}
                    </p>
                    {isTeam && (
                      <small>{list(players.map(({ name }) => name))}</small>
                    )}
                  </div>
                </li>
              );
            })}
          </ol>
        </>
      )}
    </main>
  );
}
