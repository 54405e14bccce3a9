import { useState } from "preact/hooks";
import type { PlayerView } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { language, t } from "../../text/t.ts";
import { later } from "../../ui/later.tsx";
import { NameForm } from "../../ui/NameForm.tsx";
import { Face } from "./Face.tsx";
import { useHeldName } from "./heldName.ts";

const PlayerSheet = later("PlayerSheet");

/** A player's name, which they or the host can tap. `teams` are those that they could move to. */
export function Seat({ player, teams = [] }: { player: PlayerView; teams?: PlayerView["team"][] }) {
  const { hasHat, game, you, mine } = useRoomState();
  const [isEditing, setIsEditing] = useState(false);
  const isMine = mine.includes(player);
  const isOneOfSeveral = isMine && mine.length > 1;
  const notes = [
    isMine && !isOneOfSeveral && t("player.you"),
    player.host && !isOneOfSeveral && t("player.host"),
    !game && hasHat && player.in_hat > 0 && t("hat.own", { n: player.in_hat }),
    player.bot && `🤖 ${t(`strength.${player.bot}`)}`,
    player.muted && t("player.muted"),
    player.cards && t(`cards.${player.cards}`),
    player.away && t(player.benched ? "player.benched" : player.out ? "player.out" : "player.away"),
  ].filter(Boolean);
  const label = (
    <>
      <Face face={player.face} />
      <span>
        <bdi>{player.name}</bdi>
        {notes.length > 0 && <small>{notes.join(", ")}</small>}
      </span>
    </>
  );
  if (!isMine && !you.host) return <span class="seat">{label}</span>;
  return (
    <>
      <button type="button" class="seat" onClick={() => setIsEditing(true)}>{label}</button>
      {isEditing && (
        <PlayerSheet
          player={player}
          teams={teams}
          onClose={() => setIsEditing(false)}
        />
      )}
    </>
  );
}

export function AddPlayer() {
  const { mine, isScreen, send } = useRoomState();
  const tellIfHeld = useHeldName();
  if (isScreen) return null;
  const label = mine.length === 0
    ? "lobby.add.self"
    : mine.length === 1 && !IS_POCKET
    ? "lobby.add"
    : "lobby.add.shared";
  return (
    <section class="paper">
      <NameForm
        label={t(label)}
        action={t("lobby.add.go")}
        onName={(name) =>
          send({ type: "join", name, language: mine[0]?.language ?? language() }).then(tellIfHeld)}
      />
    </section>
  );
}
