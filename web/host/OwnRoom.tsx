import { useEffect, useState } from "preact/hooks";
import { keepSeat, tokenFor } from "../device/memory.ts";
import { useHere } from "../room/here.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { accessTo } from "./api.ts";

/** Lets a key's holder into their own room as its host: at once, unless that is open elsewhere. */
export function OwnRoom() {
  const { room: { code }, reconnect } = useHere();
  const [token, setToken] = useState<string>();
  const take = (token: string) => {
    keepSeat(code, token);
    reconnect();
  };
  useEffect(() => {
    accessTo(code).then((access) => {
      if (!access || access.token === tokenFor(code)) return;
      (access.is_in_use ? setToken : take)(access.token);
    }, () => {});
  }, [code]);
  return token ? <Button icon="key" onClick={() => take(token)}>{t("join.own")}</Button> : null;
}
