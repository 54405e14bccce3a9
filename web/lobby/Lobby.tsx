import { AddComputerButton } from "../computer/Computer.tsx";
import { GAMES } from "../games.ts";
import { Learners } from "../lesson/Learners.tsx";
import { LearntButton } from "../lesson/LearntButton.tsx";
import { MIN_PLAYERS, MIN_TEAMS } from "../protocol.ts";
import { Expiry } from "../room/Expiry.tsx";
import { useHere } from "../room/here.ts";
import { WayToPlay } from "../talk/WayToPlay.tsx";
import { t, tOr } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { Hat } from "../words/Hat.tsx";
import { WholeHat } from "../words/WholeHat.tsx";
import { WordsRow } from "../words/WordsRow.tsx";
import { GameChoice } from "./GameChoice.tsx";
import { Invite } from "./Invite.tsx";
import { Offer, WayToOffer } from "./Offer.tsx";
import { Presets } from "./Presets.tsx";
import { AddPlayer } from "./Seat.tsx";
import { Summary } from "./Summary.tsx";

export function Lobby() {
  const { room, you, mine, isScreen, show } = useHere();
  const { Seats, hasCards } = GAMES[room.settings.game];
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
          {you.host && <Offer />}
          <GameChoice />
          {you.host && <Presets />}
          {you.host && !isOneDevice && <WayToPlay />}
          {you.host && <WordsRow hasCards={hasCards} />}
          {hasCards && room.settings.learning && <Learners />}
          {hasCards && room.settings.hat && (you.host && !mine.length ? <WholeHat /> : <Hat />)}
          {!isScreen && <LearntButton />}
          <Seats />
          <AddComputerButton />
          {mine.length > 0 && <AddPlayer />}
          <Summary />
          <Expiry />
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
