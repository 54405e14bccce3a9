import { useState } from "preact/hooks";
import { COLOURS, MIN_PLAYERS, MIN_TEAMS } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t, teamName } from "../../text/t.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { later } from "../../ui/later.tsx";
import { Pawn } from "../board/Pawn.tsx";
import { evened } from "./evened.ts";
import { Seat } from "./Seat.tsx";

const TeamSheet = later("TeamSheet");

const ROOMY_UP_TO = 12, CROWDED_FROM = 25;

export function Teams() {
  const state = useRoomState(), { room, game, mine, you, isClass, send } = state;
  const [named, name] = useState<typeof COLOURS[number]>();
  const me = mine.length === 1 ? mine[0] : undefined;
  const colours = COLOURS.slice(0, room.settings.teams)
    .filter((colour) => !game || state.parts.piecesOf(state).some(({ id }) => id === colour));
  const n = room.players.length;
  const crowd = n <= ROOMY_UP_TO ? "roomy" : n < CROWDED_FROM ? "full" : "crowded";
  return (
    <>
      <div class={`teams ${crowd}`} data-teams={colours.length}>
        {colours.map((team) => {
          const players = room.players.filter((player) => player.team === team);
          const missing = MIN_PLAYERS - players.length;
          return (
            <section key={team} class="paper team" data-team={team} aria-label={teamName(team)}>
              <header>
                <Pawn team={team} />
                <h3 dir="auto" translate={false} class={room.team_names[team] ? "own-name" : ""}>
                  {teamName(team)}
                </h3>
                {!isClass && (you.host || mine.some((player) =>
                  player.team === team
                )) && (
                  <IconButton
                    icon="pencil"
                    label={t("naming", { team: teamName(team) })}
                    onClick={() => name(team)}
                  />
                )}
              </header>
              <ul>
                {players.map((player) => (
                  <li key={player.id}>
                    <Seat player={player} teams={colours} />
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
      </div>
      {named && <TeamSheet team={named} onClose={() => name(undefined)} />}
      {you.host && !game && <Uneven />}
      {you.host && !game && <TeamTools />}
    </>
  );
}

function Uneven() {
  const { room: { players }, send } = useRoomState();
  const moves = evened(players);
  const even = () => Promise.all(moves.map((move) => send({ type: "move", ...move })));
  return moves.length
    ? (
      <section class="paper stack">
        <p>{t("lobby.uneven")}</p>
        <Button icon="people" onClick={even}>{t("lobby.even")}</Button>
      </section>
    )
    : null;
}

function TeamTools() {
  const { room, send } = useRoomState();
  const { teams } = room.settings;
  const setTeams = (teams: number) => send({ type: "configure", changes: { teams } });
  return (
    <div class="tools">
      <Button
        icon="shuffle"
        disabled={room.players.length < 2}
        onClick={() => send({ type: "shuffle" })}
      >
        {t("lobby.shuffle")}
      </Button>
      {teams < COLOURS.length && (
        <Button icon="plus" onClick={() => setTeams(teams + 1)}>{t("lobby.addTeam")}</Button>
      )}
      {teams > MIN_TEAMS && (
        <Button icon="minus" onClick={() => setTeams(teams - 1)}>{t("lobby.removeTeam")}</Button>
      )}
    </div>
  );
}
