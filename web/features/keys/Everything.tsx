// All that a key or a phone holds, as one file.

import { useState } from "preact/hooks";
import { save } from "../../device/save.ts";
import { forgetSeat } from "../../device/storage.ts";
import { type HostView, type Imported, MAX_EXPORT_BYTES } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { complain } from "../../ui/Toast.tsx";
import { askAsHost } from "./api.ts";
import { forgetHistory, saveHistory } from "./history.ts";

export async function deleteEverything(view: HostView | undefined): Promise<void> {
  await askAsHost("host", { method: "DELETE" });
  for (const { code } of view?.rooms ?? []) forgetSeat(code);
  forgetHistory();
}

async function exportAll(): Promise<void> {
  await saveHistory().catch(() => {});
  const text = JSON.stringify(await askAsHost("host/export"));
  save("aliasgame.json", new Blob([text], { type: "application/json" }));
}

async function importAll(body: File): Promise<string> {
  if (body.size > MAX_EXPORT_BYTES) {
    throw new Error(t("refusal.export_too_large", { n: MAX_EXPORT_BYTES / 1e6 }));
  }
  const { rooms, lists, left_out: n } = await askAsHost<Imported>("host/import", {
    method: "POST",
    body,
  });
  const added = t("key.import.done", { rooms, lists });
  return n ? `${added} ${t("key.import.leftOut", { n })}` : added;
}

export function ExportAndImport({ refresh }: { refresh(): Promise<unknown> }) {
  const [news, setNews] = useState<{ text: string; isBad?: true }>();
  const pick = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (!file) return;
    setNews({ text: t("loading") });
    await importAll(file)
      .then((text) => setNews({ text }), ({ message }) => setNews({ text: message, isBad: true }));
    input.value = "";
    await refresh();
  };
  return (
    <>
      <Button look="row" icon="download" onClick={() => exportAll().catch(complain)}>
        {t("key.export")}
      </Button>
      <label class="button row">
        <Icon name="send" />
        {t("key.import")}
        <input type="file" class="unseen" onChange={(event) => pick(event.currentTarget)} />
      </label>
      {news && <p class={news.isBad ? "problem" : "hint"} role="status">{news.text}</p>}
    </>
  );
}
