import { useEffect, useState } from "preact/hooks";
import { keepSeat, tokenFor } from "../../device/storage.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { complain } from "../../ui/Toast.tsx";
import { accessTo, reclaim } from "./api.ts";

/**
 * Lets a key's holder be the host of their own room. A device with no seat becomes the key's
 * device there at once, unless that one is open elsewhere or has left the room.
 */
export function OwnRoom({ look }: { look?: string }) {
  const { room: { code }, mine, reconnect, show } = useRoomState();
  const [isOwn, setIsOwn] = useState(false);
  const enter = ({ token }: { token: string }) => {
    show(null);
    if (token === tokenFor(code)) return;
    keepSeat(code, token);
    reconnect();
  };
  useEffect(() => {
    accessTo(code).then((access) => {
      if (access?.is_known && !access.is_in_use && !mine.length) enter(access);
      else setIsOwn(Boolean(access));
    }, () => {});
  }, [code]);
  const take = () => reclaim(code, mine.length > 0).then(enter, complain);
  return isOwn ? <Button look={look} icon="key" onClick={take}>{t("join.own")}</Button> : null;
}
