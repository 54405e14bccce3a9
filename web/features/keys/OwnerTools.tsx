// What only the server's owner can do.

import { useEffect, useState } from "preact/hooks";
import { spacedCode, tidyCode } from "../../device/route.ts";
import type { VoiceState } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { ask, roomExists } from "../../transport/api.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { NameForm } from "../../ui/NameForm.tsx";
import { complain, toast } from "../../ui/Toast.tsx";
import { askAsHost } from "./api.ts";
import { deleteRoom } from "./YourRooms.tsx";

const POLL_MS = 700;

export function OwnerTools({ refresh }: { refresh(): Promise<unknown> }) {
  const [code, setCode] = useState("");
  const choose = async (typed: string) => {
    // A damaged room gives no answer, and can be deleted all the same.
    const isThere = await roomExists(tidyCode(typed) || "-").catch(() => true);
    if (isThere) setCode(tidyCode(typed));
    else toast(t("home.noRoom"));
    return isThere;
  };
  const erase = async () => {
    await deleteRoom(code).catch(complain);
    setCode("");
    await refresh();
  };
  return (
    <>
      <h3>{t("owner")}</h3>
      <SpeechModel />
      {code
        ? (
          <Confirm
            question={t("room.erase.sure")}
            yes={t("rooms.delete", { code: spacedCode(code) })}
            onYes={erase}
            onNo={() => setCode("")}
          />
        )
        : (
          <NameForm
            label={t("owner.delete")}
            action={t("delete")}
            most={16}
            onName={choose}
          />
        )}
    </>
  );
}

function SpeechModel() {
  const [model, setModel] = useState<VoiceState>();
  const isBusy = model?.state === "waking" || model?.state === "downloading";
  useEffect(() => {
    const poll = () => ask<VoiceState>("voice").then(setModel, () => {});
    const timer = isBusy ? setInterval(poll, POLL_MS) : undefined;
    poll();
    return () => clearInterval(timer);
  }, [isBusy]);
  if (isBusy) {
    return <p role="status">{t(`voice.${model.state as "waking"}`, { n: model.percent })}</p>;
  }
  if (model?.state !== "unfetched" && model?.state !== "failed") return null;
  const fetch = () => askAsHost<VoiceState>("voice", { method: "POST" }).then(setModel, complain);
  return (
    <>
      {model.state === "failed" && <p class="problem">{t("voice.failed")}</p>}
      <Button icon="microphone" onClick={fetch}>{t("owner.speech")}</Button>
    </>
  );
}
