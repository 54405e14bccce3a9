// The teacher's buttons.

import { useEffect } from "preact/hooks";
import { noteSeen, wholeHistory } from "../../features/keys/history.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { reportOf } from "./Report.tsx";

export function TeacherControls() {
  const { room, tables, pause, isLastRound, send, show } = useRoomState();
  // So that next week's class gets other words.
  useEffect(() => {
    if (room.tallied) {
      reportOf(room.code).then((words) => noteSeen(words.map(({ word }) => word)))
        .then(wholeHistory, () => {});
    }
  }, [room.tallied]);
  const isPlaying = tables.some((table) => table.phase !== "finished");
  return (
    <footer class="starter desk">
      <Button look="stacked" icon="settings" onClick={() => show("settings")}>
        {t("settings")}
      </Button>
      {(room.tallied > 0 || room.results > 0 || Boolean(room.classroom?.homework.length)) && (
        <Button
          look="stacked"
          icon="book"
          onClick={() => show("report")}
        >
          {t("class.report")}
        </Button>
      )}
      {isPlaying && (
        <Button
          look="stacked"
          icon="timer"
          onClick={() => isLastRound ? send({ type: "wind", last: false }) : show("wind")}
        >
          {t(isLastRound ? "class.playOn" : "class.wind")}
        </Button>
      )}
      {tables.length > 0 && (
        <Button
          look="stacked"
          icon={isPlaying ? "mistake" : "people"}
          onClick={() => isPlaying ? show("end") : send({ type: "end" })}
        >
          {t(isPlaying ? "class.end" : "class.lobby")}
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
