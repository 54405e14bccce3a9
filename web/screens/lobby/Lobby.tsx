import { AddComputerButton } from "../../features/computer/Computer.tsx";
import { Invite } from "../../features/invite/Invite.tsx";
import { LearntButton } from "../../features/lesson/LearntButton.tsx";
import { WordsRow } from "../../features/lists/WordsRow.tsx";
import { NeedsServer } from "../../features/pocket/NeedsServer.tsx";
import { Progress } from "../../features/pocket/Progress.tsx";
import { AddPlayer } from "../../features/seats/Seat.tsx";
import { Expiry } from "../../features/settings/Expiry.tsx";
import { GameChoice } from "../../features/settings/GameChoice.tsx";
import { Presets } from "../../features/settings/Presets.tsx";
import { Summary } from "../../features/settings/Summary.tsx";
import { WayToPlay } from "../../features/settings/WayToPlay.tsx";
import { MIN_PLAYERS, MIN_TEAMS } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t, tOr } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { later } from "../../ui/later.tsx";
import { Offer, WayToOffer } from "./Offer.tsx";

const Learners = later("Learners");
const WholeHat = later("WholeHat");
const Units = later("Units");
const Hat = later("Hat");

export function Lobby() {
  const { room, you, mine, isScreen, show } = useRoomState();
  const { parts: { Seats }, facts: { hasCards } } = useRoomState();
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
          {you.host && mine.length === 0 && <AddPlayer />}
          {you.host && <Offer />}
          <GameChoice />
          {you.host && <Presets />}
          {you.host && !isOneDevice && <WayToPlay />}
          {you.host && <WordsRow hasCards={hasCards} />}
          {you.host && hasCards && Boolean(room.own_list?.units.length) && <Units />}
          {IS_POCKET && <Progress />}
          {hasCards && room.settings.learning && <Learners />}
          {hasCards && room.settings.hat && (you.host && !mine.length ? <WholeHat /> : <Hat />)}
          {!isScreen && <LearntButton />}
          <Seats />
          <AddComputerButton />
          {mine.length > 0 && <AddPlayer />}
          <Summary />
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
