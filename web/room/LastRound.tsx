import { t } from "../text/t.ts";
import { useHere } from "./here.ts";

/** On every screen, from the call until the end. */
export function LastRound() {
  const { room: { settings: { game } }, isLastRound } = useHere();
  const what = game === "dice" ? "word" : game === "together" ? "turn" : "round";
  return isLastRound ? <p class="last-round" role="status">{t(`ending.${what}`)}</p> : null;
}
