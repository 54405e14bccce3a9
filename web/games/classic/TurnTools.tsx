// Putting things right: undo, handing the turn on, and passing it.

import { t, teamName } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { type AliasState, useAlias } from "./state.ts";

const TEAM_MATES_OFFERED = 3;

/** Who this device can undo as: one of its players, null for the host, or nobody. */
function undoer({ game, you, pause, mayPutRight }: AliasState): string | null | undefined {
  if (you.host) return null;
  return pause || !mayPutRight
    ? undefined
    : game.undoers.find((player) => you.players.includes(player));
}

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

export function UndoButton({ look = "quiet undo", isBrief = false }) {
  const alias = useAlias();
  const by = undoer(alias);
  if (!alias.game.undo || by === undefined) return null;
  return (
    <Button
      look={look}
      icon="undo"
      aria-label={undoLabel(alias)}
      onClick={() => alias.act("undo", {}, by)}
    >
      <span>{isBrief ? t("undo") : undoLabel(alias)}</span>
    </Button>
  );
}

export function PassButton({ look }: { look?: string }) {
  const { names, isInCharge, act } = useAlias();
  return isInCharge
    ? <Button look={look} icon="skip" onClick={() => act("pass")}>{t("tools.pass", names)}</Button>
    : null;
}

function WaysOn() {
  const { game: { turn, phase }, room, pawnOf, isInCharge, act } = useAlias();
  if (!isInCharge || phase === "review" || phase === "finished") return null;
  const mates = room.players.filter((p) =>
    phase !== "open" && pawnOf(p) === turn.team && p.id !== turn.explainer
  );
  mates.sort((a, b) => Number(a.away) - Number(b.away));
  return (
    <>
      {mates.slice(0, TEAM_MATES_OFFERED).map(({ id, name, away }) => (
        <Button
          key={id}
          look="row"
          icon="people"
          onClick={() => act("hand_over", { to: id })}
        >
          {t(away ? "tools.handOver.away" : "tools.handOver", { name })}
        </Button>
      ))}
      <PassButton look="row" />
    </>
  );
}

export function TurnTools() {
  const alias = useAlias();
  const { game, act, show } = alias;
  const by = undoer(alias);
  const isOneUndoAway = game.undo === "turn" && !game.last_turn?.stealing &&
    game.last_turn?.cards.length;
  return (
    <div class="menu" onClick={() => show(null)}>
      <UndoButton look="row" />
      {game.reopen && !alias.isSmall && by !== undefined && !isOneUndoAway && (
        <Button
          look="row"
          icon="undo"
          onClick={() => act("reopen", {}, by)}
        >
          {t("undo.reopen", { team: teamName(game.reopen) })}
        </Button>
      )}
      <WaysOn />
    </div>
  );
}
