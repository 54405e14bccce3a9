import { GAMES } from "../games.ts";
import { COLOURS, MIN_PLAYERS, MIN_TEAMS } from "../protocol.ts";
import { useHere } from "../room/here.ts";
import { t, tOr } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { Invite } from "./Invite.tsx";
import { AddPlayer, Teams } from "./Teams.tsx";

export function Lobby() {
  const { room, you, mine, isScreen, show } = useHere();
  const isOneDevice = mine.length >= MIN_TEAMS * MIN_PLAYERS && mine.length === room.players.length;
  const showsInvite = isScreen || (you.host && !isOneDevice);
  return (
    <>
      <main class={showsInvite ? "lobby inviting" : "lobby"}>
        {showsInvite && (
          <section class="paper">
            <Invite />
          </section>
        )}
        <div class="stack">
          {you.host && mine.length === 0 && <AddPlayer />}
          <Teams />
          {you.host && <TeamTools />}
          {mine.length > 0 && <AddPlayer />}
          <SettingsSummary />
          {!showsInvite && (
            <Button look="quiet" icon="invite" onClick={() => show("invite")}>
              {t("invite.open")}
            </Button>
          )}
        </div>
      </main>
      <Starter />
    </>
  );
}

function TeamTools() {
  const { room, send } = useHere();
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

function SettingsSummary() {
  const { room } = useHere();
  const facts = [
    ...GAMES[room.settings.game].describe(room.settings),
    t("settings.words", { n: room.words_in_play }),
  ];
  return <p class="summary">{facts.join(" · ")}</p>;
}

function Starter() {
  const { room, you, send, show } = useHere();
  const host = room.players.find((player) => player.host);
  const waiting = host ? t("lobby.waiting", { name: host.name }) : t("lobby.waitingForHost");
  const unready = room.unready && tOr(`refusal.${room.unready}`, "");
  return (
    <footer class="starter">
      {you.host && (
        <Button
          look="stacked"
          icon="settings"
          onClick={() => show("settings")}
        >
          {t("settings")}
        </Button>
      )}
      {(unready || !you.host) && <p class="waiting" role="status">{unready || waiting}</p>}
      {you.host && !unready && (
        <Button
          look="main"
          icon="play"
          onClick={() => send({ type: "start" })}
        >
          {t("lobby.start")}
        </Button>
      )}
    </footer>
  );
}
