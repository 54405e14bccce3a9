// Putting things right: undo, handing the turn on, and passing it.

import { t, teamName } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { type TurnState, useTurn } from "./state.ts";

const TEAM_MATES_OFFERED = 3;

/** Who this device can undo as: one of its players, null for the host, or nobody. */
function undoer({ game, you, pause, mayPutRight }: TurnState): string | null | undefined {
  if (you.host) return null;
  return pause || !mayPutRight
    ? undefined
    : game.undoers.find((player) => you.players.includes(player));
}

export interface UndoLook {
  look?: string;
  isBrief?: boolean;
}

/** `label` says what it would take back. */
export function Undo({ label, look = "quiet undo", isBrief }: UndoLook & { label(): string }) {
  const state = useTurn(), by = undoer(state);
  if (!state.game.undo || by === undefined) return null;
  return (
    <Button
      look={look}
      icon="undo"
      aria-label={label()}
      onClick={() => state.act("undo", {}, by)}
    >
      <span>{isBrief ? t("undo") : label()}</span>
    </Button>
  );
}

export function PassButton({ look }: { look?: string }) {
  const { names, isInCharge, act } = useTurn();
  return isInCharge
    ? <Button look={look} icon="skip" onClick={() => act("pass")}>{t("tools.pass", names)}</Button>
    : null;
}

function WaysOn() {
  const { game: { turn, phase }, room, pawnOf, isInCharge, act } = useTurn();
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

/** A game's part of the menu. */
export function Tools({ undoLabel, mayReopen }: { undoLabel(): string; mayReopen: boolean }) {
  const state = useTurn(), { game, act, show } = state, by = undoer(state);
  return (
    <div class="menu" onClick={() => show(null)}>
      <Undo look="row" label={undoLabel} />
      {game.reopen && mayReopen && by !== undefined && (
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
