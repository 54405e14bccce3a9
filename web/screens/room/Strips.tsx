// What stays under the top bar, on every screen of a room.

import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";

export function Strips() {
  const { parts, mine, isLastRound, visited, visit, send } = useRoomState();
  const me = mine.length === 1 ? mine[0] : undefined;
  return (
    <>
      {visited && (
        <nav class="strip">
          <b>{t("class.table", { n: visited })}</b>
          <Button icon="undo" onClick={() => visit()}>{t("class.back")}</Button>
        </nav>
      )}
      {me?.out && (
        <div class="strip">
          <span role="status">{t(me.benched ? "out.benched" : "out.you")}</span>
          <Button onClick={() => send({ type: "stepout", player: me.id, out: false })}>
            {t("out.back")}
          </Button>
        </div>
      )}
      {isLastRound && <p class="last-round" role="status">{t(parts.lastRound)}</p>}
    </>
  );
}
