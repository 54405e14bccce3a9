// All that can be done with a key as a whole.

import { useState } from "preact/hooks";
import { forget, forgetSeat, namesAfter, seats } from "../device/memory.ts";
import { save } from "../device/save.ts";
import type { HostView, Link } from "../protocol.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { complain, toast } from "../ui/Toast.tsx";
import { askAsHost } from "./api.ts";
import { changeKey } from "./changeKey.ts";
import { saveHistory } from "./history.ts";
import { hostKey, newKey, setKey } from "./key.ts";
import { holdings } from "./KeyOffer.tsx";
import { OwnerTools } from "./OwnerTools.tsx";

function forgetHistory(): void {
  forget("seen");
  for (const setting of namesAfter("best.")) forget(`best.${setting}`);
}

const CHANGES = {
  replace: async () => changeKey(newKey(), await hostKey()),
  async forget() {
    await saveHistory();
    for (const { code } of seats()) forgetSeat(code);
    await setKey();
  },
  async delete(view: HostView | undefined) {
    await askAsHost("host", { method: "DELETE" });
    for (const { code } of view?.rooms ?? []) forgetSeat(code);
    forgetHistory();
  },
};
const ICONS = { replace: "shuffle", forget: "leave", delete: "bin" } as const;

async function exportAll(): Promise<void> {
  await saveHistory().catch(() => {});
  const text = JSON.stringify(await askAsHost("host/export"), null, 1);
  save("aliasgame.json", new Blob([text], { type: "application/json" }));
}

export function KeySheet({ view, refresh }: { view?: HostView; refresh(): Promise<unknown> }) {
  const [link, setLink] = useState<Link>();
  const [asking, ask] = useState<keyof typeof CHANGES>();
  const change = async (what: keyof typeof CHANGES) => {
    await CHANGES[what](view).then(() => toast(t(`key.${what}.done`)), complain);
    await refresh();
    ask(undefined);
  };
  if (asking) {
    return (
      <Confirm
        question={t(`key.${asking}.sure`)}
        yes={t(`key.${asking}`)}
        onYes={() => change(asking)}
        onNo={() => ask(undefined)}
      />
    );
  }
  if (link) {
    return (
      <div class="stack carrying">
        <p>{t("key.carry.how")}</p>
        <img class="qr" src={link.qr} alt={t("key.carry.qr")} />
        <input
          readOnly
          value={link.url}
          aria-label={t("key.carry.link")}
          onFocus={(event) => event.currentTarget.select()}
        />
        {!link.reachable && <p class="hint">{t("invite.alone")}</p>}
        <p class="problem">{t("key.carry.secret")}</p>
        <Button onClick={() => setLink(undefined)}>{t("settings.done")}</Button>
      </div>
    );
  }
  const carry = () => askAsHost<Link[]>("host/links").then(([best]) => setLink(best), complain);
  return (
    <>
      <p>{t(view?.is_owner ? "key.how.owner" : "key.how")}</p>
      {view && (
        <p class="hint" role="status">
          {holdings(view)}{" "}
          {view.most_megabytes && t("key.space", { used: view.megabytes, n: view.most_megabytes })}
        </p>
      )}
      <div class="menu">
        <Button look="row" icon="invite" onClick={() => carry().then(refresh)}>
          {t("key.carry")}
        </Button>
        {view && (
          <>
            <Button look="row" icon="download" onClick={() => exportAll().catch(complain)}>
              {t("key.export")}
            </Button>
            {(["replace", "forget", "delete"] as const).map((what) => (
              <Button
                key={what}
                look="row"
                icon={ICONS[what]}
                onClick={() => ask(what)}
              >
                {t(`key.${what}`)}
              </Button>
            ))}
          </>
        )}
      </div>
      {view?.is_owner && <OwnerTools refresh={refresh} />}
    </>
  );
}
