import { useRoomState } from "../../room/state.ts";
import { day } from "../../text/day.ts";
import { t } from "../../text/t.ts";

/** On a server that deletes unused rooms. */
export function Expiry() {
  const { expires } = useRoomState().room;
  return expires ? <p class="hint">{t("room.expires", { day: day(expires) })}</p> : null;
}
