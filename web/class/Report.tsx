// The last game's words, by how many tables missed them.

import { useEffect, useState } from "preact/hooks";
import { askRoom } from "../app/api.ts";
import { save } from "../device/save.ts";
import { GAMES } from "../games.ts";
import type { MissedWord } from "../protocol.ts";
import { useHere } from "../room/here.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { complain } from "../ui/Toast.tsx";

const CHARTED = 20;

export const reportOf = (code: string) => askRoom<MissedWord[]>(code, "report");

export function Report() {
  const { room, send, show } = useHere();
  const [words, setWords] = useState<MissedWord[]>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    reportOf(room.code).then(setWords, ({ message }) => setProblem(message));
  }, [room.tallied]);
  if (!words) return <p class="problem" role="alert">{problem}</p>;
  const hardest = words.filter(({ missed }) => missed).slice(0, CHARTED);
  const most = Math.max(...hardest.map(({ had }) => had));
  const download = () =>
    askRoom<Blob>(room.code, "report?format=xlsx")
      .then((file) => save(`alias-${room.code}.xlsx`, file), complain);
  const replay = async () => await send({ type: "start", missed: true }) && show(null);
  return (
    <>
      <Button icon="download" onClick={download}>{t("class.report.save")}</Button>
      {hardest.length > 0 && GAMES[room.settings.game].hasCards && (
        <Button look="main" icon="play" onClick={replay}>{t("class.report.again")}</Button>
      )}
      <p class="hint">{t(hardest.length ? "class.report.how" : "class.report.none")}</p>
      <ol class="chart" translate={false}>
        {hardest.map(({ word, missed, had }) => (
          <li key={word}>
            <bdi>{word}</bdi>
            <span style={{ width: `${100 * had / most}%` }}>
              <i style={{ width: `${100 * missed / had}%` }} />
            </span>
            <b>{missed}/{had}</b>
          </li>
        ))}
      </ol>
    </>
  );
}
