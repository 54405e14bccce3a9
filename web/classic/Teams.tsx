import { useState } from "preact/hooks";
import { COLOURS, MIN_PLAYERS, MIN_TEAMS, type PlayerView } from "../protocol.ts";
import { useHere } from "../room/here.ts";
import { Pawn } from "../table/Pawn.tsx";
import { t, teamName } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { NameForm } from "../ui/NameForm.tsx";
import { PlayerSheet } from "./PlayerSheet.tsx";

const ROOMY_UP_TO = 12;

export function Teams() {
  const { room, game, mine, send } = useHere();
  const [editing, setEditing] = useState<string>();
  const edited = room.players.find((player) => player.id === editing);
  const me = mine.length === 1 ? mine[0] : undefined;
  const colours = COLOURS.slice(0, room.settings.teams)
    .filter((colour) => !game || game.pawns.some((pawn) => pawn.team === colour));
  const crowd = room.players.length <= ROOMY_UP_TO ? "roomy" : "crowded";
  return (
    <div class={`teams ${crowd}`} data-teams={colours.length}>
      {colours.map((team) => {
        const players = room.players.filter((player) => player.team === team);
        const missing = MIN_PLAYERS - players.length;
        return (
          <section key={team} class="paper team" data-team={team} aria-label={teamName(team)}>
            <h2>
              <Pawn team={team} />
              {teamName(team)}
            </h2>
            <ul>
              {players.map((player) => (
                <li key={player.id}>
                  <Seat player={player} onEdit={() => setEditing(player.id)} />
                </li>
              ))}
            </ul>
            {missing > 0 && (
              <p class="hint">
                {players.length || game || colours.length === MIN_TEAMS
                  ? t("lobby.needs", { n: missing })
                  : t("lobby.empty")}
              </p>
            )}
            {me && me.team !== team && (
              <Button onClick={() => send({ type: "move", player: me.id, team })}>
                {t("lobby.joinTeam", { team: teamName(team) })}
              </Button>
            )}
          </section>
        );
      })}
      {edited && (
        <PlayerSheet
          player={edited}
          teams={colours}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}

function Seat({ player, onEdit }: { player: PlayerView; onEdit(): void }) {
  const { you, mine } = useHere();
  const isMine = mine.includes(player);
  const isOneOfSeveral = isMine && mine.length > 1;
  const notes = [
    isMine && !isOneOfSeveral && t("player.you"),
    player.host && !isOneOfSeveral && t("player.host"),
    player.away && t("player.away"),
  ].filter(Boolean);
  const label = (
    <>
      <bdi>{player.name}</bdi>
      {notes.length > 0 && <small>{notes.join(", ")}</small>}
    </>
  );
  return isMine || you.host
    ? <button type="button" class="seat" onClick={onEdit}>{label}</button>
    : <span class="seat">{label}</span>;
}

export function AddPlayer() {
  const { mine, isScreen, send } = useHere();
  if (isScreen) return null;
  const label = mine.length === 0
    ? "lobby.add.self"
    : mine.length === 1
    ? "lobby.add"
    : "lobby.add.shared";
  return (
    <section class="paper">
      <NameForm
        label={t(label)}
        action={t("lobby.add.go")}
        onName={(name) => send({ type: "join", name })}
      />
    </section>
  );
}
