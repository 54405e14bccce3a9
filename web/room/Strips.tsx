// What stays under the top bar, on every screen of a room.

import { t } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { useHere } from "./here.ts";

export function Strips() {
  const { room: { settings: { game } }, mine, isLastRound, visited, visit, send } = useHere();
  const what = game === "dice" ? "word" : game === "together" ? "turn" : "round";
  const me = mine.length === 1 ? mine[0] : undefined;
  return (
    <>
      {visited && (
        <div class="strip">
          <b>{t("class.table", { n: visited })}</b>
          <Button icon="undo" onClick={() => visit()}>{t("class.back")}</Button>
        </div>
      )}
      {me?.out && (
        <div class="strip">
          <span role="status">{t(me.benched ? "out.benched" : "out.you")}</span>
          <Button onClick={() => send({ type: "stepout", player: me.id, out: false })}>
            {t("out.back")}
          </Button>
        </div>
      )}
      {isLastRound && <p class="last-round" role="status">{t(`ending.${what}`)}</p>}
    </>
  );
}
