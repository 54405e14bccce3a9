// A button for each player on a shared device.

import { Pawn } from "../../features/board/Pawn.tsx";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { type DiceState, useDice } from "./state.ts";

// Clockwise from the bottom, as people sit.
const SIDES = ["bottom", "left", "top", "right"];
// The sides in the order that they fill: opposite ones first.
const FILLING = ["bottom", "top", "left", "right"];

interface Props {
  takesTaps: boolean;
  /** The player calls ALIAS or, while a word is being explained, has guessed it. */
  onPress(player: string): void;
}

function seatedAt({ pieces, you }: DiceState): DiceState["pieces"] {
  return pieces.filter(({ id: player }) => you.players.includes(player));
}

/** Round a tablet that lies flat. */
export function Edge(props: Props) {
  const seated = seatedAt(useDice());
  const sides = seated.map((_, n) => FILLING[n % 4]!).sort((a, b) =>
    SIDES.indexOf(a) - SIDES.indexOf(b)
  );
  return (
    <>
      {SIDES.map((side) => (
        <div key={side} class={`edge ${side}`}>
          {seated.filter((_, n) => sides[n] === side).map((piece) => (
            <Own key={piece.id} piece={piece} {...props} />
          ))}
        </div>
      ))}
    </>
  );
}

/** Side by side, on a phone that has no room round its edge. */
export function Huddle(props: Props) {
  const seated = seatedAt(useDice());
  return (
    <div class={seated.length > 4 ? "huddle many" : "huddle"}>
      {seated.map((piece) => <Own key={piece.id} piece={piece} {...props} />)}
    </div>
  );
}

function Own(
  { piece: { id: player, colour, name }, takesTaps, onPress }: Props & {
    piece: DiceState["pieces"][number];
  },
) {
  const { game, explains } = useDice();
  const isSearching = game.phase === "searching";
  const sitsOut = player === (isSearching ? game.barred : game.explainer);
  const isOff = sitsOut || game.short || !(isSearching || explains);
  const press = () => takesTaps && !isOff && onPress(player);
  const does = isSearching
    ? (sitsOut ? "dice.edge.barred" : "dice.call")
    : sitsOut
    ? "dice.edge.explains"
    : "dice.edge.gotIt";
  return (
    <Button
      look={isSearching ? "own team-colour" : "own guessing"}
      data-team={colour}
      disabled={isOff}
      aria-disabled={!takesTaps}
      // Two fingers at once make no click, and the first one down should win.
      onPointerDown={press}
      onClick={(event) => event.detail === 0 && press()}
    >
      <span>
        <Pawn team={colour} />
        <bdi>{name}</bdi> <b>{t(does)}</b>
      </span>
    </Button>
  );
}
