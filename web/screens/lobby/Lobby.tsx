import { Invite } from "../../features/invite/Invite.tsx";
import { NeedsServer } from "../../features/pocket/NeedsServer.tsx";
import { Expiry } from "../../features/settings/Expiry.tsx";
import { MIN_PLAYERS, MIN_TEAMS } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t, tOr } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { ForGuests } from "./ForGuests.tsx";
import { ForHost } from "./ForHost.tsx";
import { WayToOffer } from "./Offer.tsx";

export function Lobby() {
  const { room, you, mine, isScreen, show } = useRoomState();
  const isOneDevice = IS_POCKET ||
    (mine.length >= MIN_TEAMS * MIN_PLAYERS && mine.length === room.players.length);
  const showsInvite = isScreen || (you.host && !isOneDevice);
  return (
    <>
      <main class={showsInvite ? "lobby inviting" : "lobby"}>
        {!IS_POCKET && showsInvite && (
          <section class="paper">
            <Invite />
          </section>
        )}
        <div class="stack">
          {you.host ? <ForHost isOneDevice={isOneDevice} /> : <ForGuests />}
          <Expiry />
          {IS_POCKET
            ? <NeedsServer />
            : !showsInvite && (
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

function Starter() {
  const { room, you, send, show } = useRoomState();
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
      {(unready || !you.host) && (
        <p class="waiting" role="status">
          {unready || waiting} <WayToOffer />
        </p>
      )}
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
