import { Tools, Undo, type UndoLook } from "../../features/turns/Tools.tsx";
import { t, teamName } from "../../text/t.ts";
import { type HatState, useHat } from "./state.ts";

/** A word that went back into the hat isn't named. */
function undoLabel({ game: { undo, reopen, turn } }: HatState): string {
  if (undo === "turn") return t("undo.turn", { team: teamName(reopen!) });
  const mark = turn.marks.at(-1)!, word = turn.cards.filter((card) => card.guessed).at(-1)?.word;
  return t("undo.word", { word: mark === "correct" && word || t(`card.${mark}`) });
}

export function UndoButton(look: UndoLook) {
  const hat = useHat();
  return <Undo {...look} label={() => undoLabel(hat)} />;
}

export function TurnTools() {
  const hat = useHat();
  return <Tools undoLabel={() => undoLabel(hat)} mayReopen={hat.game.undo !== "turn"} />;
}
