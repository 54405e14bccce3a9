import { Pawn } from "../table/Pawn.tsx";
import { t } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { useTable } from "./table.ts";

// Clockwise from the bottom, as people sit.
const SIDES = ["bottom", "left", "top", "right"];
// The sides in the order that they fill: opposite ones first.
const FILLING = ["bottom", "top", "left", "right"];

interface Props {
  takesTaps: boolean;
  onCall(player: string): void;
  onGuessed(player: string): void;
}

/** A button for each player round a tablet: to call ALIAS, or to be tapped when they guess. */
export function Edge({ takesTaps, onCall, onGuessed }: Props) {
  const { game, pieces, you } = useTable();
  const seated = pieces.filter(({ player }) => you.players.includes(player));
  const sides = seated.map((_, n) => FILLING[n % 4]!).sort((a, b) =>
    SIDES.indexOf(a) - SIDES.indexOf(b)
  );
  const isSearching = game.phase === "searching";
  return (
    <>
      {SIDES.map((side) => (
        <div key={side} class={`edge ${side}`}>
          {seated.filter((_, n) => sides[n] === side).map(({ player, colour, name }) => {
            const sitsOut = player === (isSearching ? game.barred : game.explainer);
            const isOff = sitsOut || game.short ||
              (!isSearching && !you.players.includes(game.explainer!));
            const press = () => takesTaps && !isOff && (isSearching ? onCall : onGuessed)(player);
            const does = isSearching
              ? (sitsOut ? "dice.edge.barred" : "dice.call")
              : sitsOut
              ? "dice.edge.explains"
              : "dice.edge.gotIt";
            return (
              <Button
                key={player}
                look="team-colour"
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
          })}
        </div>
      ))}
    </>
  );
}
