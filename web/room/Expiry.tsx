import { day } from "../text/day.ts";
import { t } from "../text/t.ts";
import { useHere } from "./here.ts";

/** On a server that deletes unused rooms. */
export function Expiry() {
  const { expires } = useHere().room;
  return expires ? <p class="hint">{t("room.expires", { day: day(expires) })}</p> : null;
}
