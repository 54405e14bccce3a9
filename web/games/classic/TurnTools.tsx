import { Tools, Undo, type UndoLook } from "../../features/turns/Tools.tsx";
import { t } from "../../text/t.ts";
import { type AliasState, useAlias } from "./state.ts";

function undoLabel({ game, sideName }: AliasState): string {
  if (game.undo === "number") return t("undo.number");
  const turn = game.undo === "word" ? game.turn : game.last_turn!;
  const isWord = game.undo === "word" || (turn.stealing && turn.hand === null);
  if (isWord) {
    return t("undo.word", { word: turn.cards.filter((card) => card.mark).at(-1)?.word ?? "" });
  }
  return turn.stealing || !turn.cards.length
    ? t("undo.pass")
    : t("undo.turn", { team: sideName(turn) });
}

export function UndoButton(look: UndoLook) {
  const alias = useAlias();
  return <Undo {...look} label={() => undoLabel(alias)} />;
}

export function TurnTools() {
  const alias = useAlias(), { game, isSmall } = alias;
  const isOneUndoAway = game.undo === "turn" && !game.last_turn?.stealing &&
    game.last_turn?.cards.length;
  return <Tools undoLabel={() => undoLabel(alias)} mayReopen={!isSmall && !isOneUndoAway} />;
}
