// A game's words, by how often they were missed, and its scores.

import { save } from "../../device/save.ts";
import {
  DiscardResult,
  ResultChoice,
  useAboutResults,
  useResults,
} from "../../features/lesson/Results.tsx";
import { GAME_FACTS, type GameName, type MissedWord } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { askRoom } from "../../transport/api.ts";
import { Button } from "../../ui/Button.tsx";
import { complain } from "../../ui/Toast.tsx";
import { Lanes } from "./Lanes.tsx";

const CHARTED = 20;

export const reportOf = (code: string) => askRoom<MissedWord[]>(code, "report");

export function Report() {
  const { room, tables, send, show } = useRoomState();
  const results = useResults("latest"), words = useAboutResults<MissedWord[]>(results, "report?");
  if (!results || !words) return <p class="loading" role="status">{t("loading")}</p>;
  const { all, chosen, choice } = results;
  if (!all.length) return <p class="hint">{t("results.none")}</p>;
  const canReplay = chosen === all[0] && room.tallied > 0 &&
    GAME_FACTS[room.settings.game].hasCards &&
    tables.every((table) => table.phase === "finished");
  const hardest = words.filter(({ missed }) => missed).slice(0, CHARTED);
  const most = Math.max(...hardest.map(({ had }) => had));
  const download = () =>
    askRoom<Blob>(room.code, `report?game=${choice}&format=xlsx`)
      .then((file) => save(`alias-${room.code}.xlsx`, file), complain);
  const replay = async () => await send({ type: "start", missed: true }) && show(null);
  return (
    <>
      <ResultChoice {...results} />
      <Button icon="download" onClick={download}>{t("class.report.save")}</Button>
      {hardest.length > 0 && canReplay && (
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
      {chosen?.tables.map((table, at) => (
        <section key={at} class="class-table">
          <h3>{t("class.table", { n: at + 1 })}</h3>
          <Lanes game={chosen.game as GameName} table={table} />
        </section>
      ))}
      <DiscardResult {...results} />
    </>
  );
}
