import { AddComputerButton } from "../computer/Computer.tsx";
import { GAME_NAMES, GAMES } from "../games.ts";
import { Learners } from "../lesson/Learners.tsx";
import { LearntButton } from "../lesson/Learnt.tsx";
import { MIN_PLAYERS, MIN_TEAMS } from "../protocol.ts";
import { useHere } from "../room/here.ts";
import { WayToPlay } from "../talk/WayToPlay.tsx";
import { t, tOr } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { Hat } from "../words/Hat.tsx";
import { describeWords, WordsRow } from "../words/WordsRow.tsx";
import { minutesFor } from "./estimate.ts";
import { Offer } from "./Offer.tsx";
import { describeRoom } from "../room/SettingsForm.tsx";
import { Invite } from "./Invite.tsx";
import { Presets } from "./Presets.tsx";
import { AddPlayer } from "./Seat.tsx";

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
          {hasCards && room.settings.hat && <Hat />}
          {!isScreen && <LearntButton />}
          <Seats />
          <AddComputerButton />
          {mine.length > 0 && <AddPlayer />}
          <Summary />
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

export function GameChoice() {
  const { room, you, send } = useHere();
  const chosen = room.settings.game;
  // The top bar names the game, unless it is showing the player's own name.
  if (!you.host) {
    return you.players.length === 1 ? <h1 class="summary">{t(`game.${chosen}`)}</h1> : null;
  }
  return (
    <div class="game-choice" role="group" aria-label={t("lobby.game")}>
      {GAME_NAMES.map((game) => (
        <Button
          key={game}
          aria-pressed={game === chosen}
          onClick={() => send({ type: "configure", changes: { game } })}
        >
          {t(`game.${game}`)} <small>{t(`game.${game}.for`)}</small>
        </Button>
      ))}
    </div>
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

export function Summary() {
  const { room } = useHere(), { settings, players } = room;
  const minutes = minutesFor(settings, settings.table_size ?? players.length);
  const words = describeWords(room, GAMES[settings.game].hasCards);
  return (
    <p class="summary">
      {[...words, ...describeRoom(room), t("ending.about", { n: minutes })].join(" · ")}
    </p>
  );
}
