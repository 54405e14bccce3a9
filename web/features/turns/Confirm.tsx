import { useTakeovers } from "../../room/idle.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { useTurn } from "./state.ts";

/** Ends the review, or says who will. */
export function Confirm() {
  const { game, room, names, isInCharge, act } = useTurn(), { confirm } = useTakeovers();
  const isHere = room.players.some(({ id, away }) => id === game.turn.explainer && !away);
  return isInCharge || confirm
    ? (
      <Button
        look="main"
        icon="correct"
        onClick={() => act("confirm", {}, isInCharge ? undefined : confirm)}
      >
        {t("review.confirm")}
      </Button>
    )
    : <p class="waiting">{t(isHere ? "review.wait" : "review.waitForHost", names)}</p>;
}
