// The teacher's screen and the television's, and that of a pupil who isn't at a game.

import { useEffect } from "preact/hooks";
import { noteSeen } from "../device/seen.ts";
import { GAMES } from "../games.ts";
import { Learners } from "../lesson/Learners.tsx";
import { Invite } from "../lobby/Invite.tsx";
import { GameChoice, Summary } from "../lobby/Lobby.tsx";
import { Presets } from "../lobby/Presets.tsx";
import { FEWEST_PLAYERS } from "../protocol.ts";
import { useHere } from "../room/here.ts";
import { WayToPlay } from "../talk/WayToPlay.tsx";
import { t } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { Chip, Chips } from "../ui/Choices.tsx";
import { reportOf } from "../words/api.ts";
import { Hat } from "../words/Hat.tsx";
import { WordsRow } from "../words/WordsRow.tsx";
import { Tables } from "./Tables.tsx";

const SIZES = [2, 3, 4, 5, 6, 7, 8];

export function Classroom() {
  const { room: { settings }, you, mine: [me], tables } = useHere();
  const { hasCards } = GAMES[settings.game], isLobby = !tables.length;
  const showsInvite = isLobby && !me;
  return (
    <>
      <main class={`lobby classroom ${showsInvite ? "inviting" : me ? "" : "racing"}`}>
        {showsInvite && (
          <section class="paper">
            <Invite />
          </section>
        )}
        <div class="stack">
          {me && (
            <h1 class="summary">
              {me.table ? t("class.yours", { n: me.table }) : t("class.wait")}
            </h1>
          )}
          {isLobby && you.host && <Plan hasCards={hasCards} />}
          {isLobby && me && hasCards && settings.learning && <Learners />}
          {isLobby && hasCards && settings.hat && (you.host ? <WholeHat /> : <Hat />)}
          <Tables />
          {isLobby && <Summary />}
        </div>
      </main>
      {you.host && <Desk />}
      {me && isLobby && (
        <footer class="starter">
          <p class="waiting">{t("lobby.waitingForHost")}</p>
        </footer>
      )}
    </>
  );
}

function Plan({ hasCards }: { hasCards: boolean }) {
  const { room: { settings, players }, send } = useHere();
  const fewest = FEWEST_PLAYERS[settings.game];
  return (
    <>
      <GameChoice />
      <Presets />
      <WayToPlay />
      <WordsRow hasCards={hasCards} />
      <Chips label={t("class.size")}>
        {SIZES.filter((size) => size >= fewest).map((size) => (
          <Chip
            key={size}
            on={size === Math.max(fewest, settings.table_size!)}
            onClick={() => send({ type: "configure", changes: { table_size: size } })}
          >
            {size}
          </Chip>
        ))}
        <Button icon="shuffle" disabled={!players.length} onClick={() => send({ type: "shuffle" })}>
          {t("class.split")}
        </Button>
      </Chips>
    </>
  );
}

/** Folded, since the teacher's screen may be on the wall. */
function WholeHat() {
  const { you, nameOf, send } = useHere();
  const hat = Object.entries(you.hat);
  return (
    <details class="paper">
      <summary>{t("hat.count", { n: hat.flatMap(([, words]) => words).length })}</summary>
      <div class="chips">
        {hat.flatMap(([player, words]) =>
          words.map((word) => (
            <Button
              key={`${player} ${word}`}
              look="chip"
              icon="mistake"
              aria-label={t("hat.remove", { word })}
              onClick={() => send({ type: "hat", player, words: words.filter((w) => w !== word) })}
            >
              <bdi>{word}</bdi>{" "}
              <small>
                <bdi>{nameOf(player)}</bdi>
              </small>
            </Button>
          ))
        )}
      </div>
    </details>
  );
}

function Desk() {
  const { room, tables, pause, send, show } = useHere();
  // So that next week's class gets other words.
  useEffect(() => {
    if (room.tallied) {
      reportOf(room.code).then((words) => noteSeen(words.map(({ word }) => word)), () => {});
    }
  }, [room.tallied]);
  const isPlaying = tables.some((table) => table.phase !== "finished");
  return (
    <footer class="starter desk">
      <Button look="stacked" icon="settings" onClick={() => show("settings")}>
        {t("settings")}
      </Button>
      {room.tallied > 0 && (
        <Button look="stacked" icon="book" onClick={() => show("report")}>
          {t("class.report")}
        </Button>
      )}
      {isPlaying && (
        <Button look="stacked" icon="timer" onClick={() => show("wind")}>{t("class.wind")}</Button>
      )}
      {tables.length > 0 && (
        <Button
          look="stacked"
          icon="mistake"
          onClick={() => isPlaying ? show("end") : send({ type: "end" })}
        >
          {t("class.end")}
        </Button>
      )}
      {isPlaying
        ? (
          <Button
            look="main"
            icon={pause ? "play" : "pause"}
            onClick={() => send({ type: pause ? "resume" : "pause" })}
          >
            {t(pause ? "pause.resume" : "pause")}
          </Button>
        )
        : (
          <Button look="main" icon="play" onClick={() => send({ type: "start" })}>
            {t(tables.length ? "winner.rematch" : "lobby.start")}
          </Button>
        )}
    </footer>
  );
}
