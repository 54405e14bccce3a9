import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";

/** For a host with no seat. Folded, since their screen may be on the wall. */
export function WholeHat() {
  const { you, nameOf, send } = useRoomState();
  const hat = Object.entries(you.hat);
  return (
    <details class="paper">
      <summary>{t("hat.count", { n: hat.flatMap(([, words]) => words).length })}</summary>
      <div class="chips">
        {hat.flatMap(([player, words]) =>
          words.map((word) => (
            <Button
              key={`${player} ${word}`}
              look="chip"
              icon="mistake"
              aria-label={t("hat.remove", { word })}
              onClick={() => send({ type: "hat", player, words: words.filter((w) => w !== word) })}
            >
              <bdi>{word}</bdi>{" "}
              <small>
                <bdi>{nameOf(player)}</bdi>
              </small>
            </Button>
          ))
        )}
      </div>
    </details>
  );
}
