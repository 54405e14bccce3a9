import { useState } from "preact/hooks";
import { t } from "../../text/t.ts";
import { Confirm } from "../../ui/Confirm.tsx";
import { complain } from "../../ui/Toast.tsx";
import { askAsHost } from "./api.ts";

/** For the owner of a server that was started with a double-click. */
export function StopServer({ onClose }: { onClose(): void }) {
  const [hasStopped, setHasStopped] = useState(false);
  const stop = () =>
    askAsHost("host/stop", { method: "POST" }).then(() => setHasStopped(true), complain);
  return hasStopped
    ? <p role="status">{t("owner.stopped")}</p>
    : <Confirm question={t("owner.stop.sure")} yes={t("owner.stop")} onYes={stop} onNo={onClose} />;
}
