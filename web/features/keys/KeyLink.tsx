import { useEffect, useRef } from "preact/hooks";
import type { Link } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { toast } from "../../ui/Toast.tsx";

/** The QR code and the link that carry a key to another device. */
export function KeyLink({ link, onDone }: { link: Link; onDone(): void }) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.closest("dialog")?.scrollTo(0, 0), []);
  const copy = () => {
    field.current?.select();
    // navigator.clipboard is missing on plain HTTP.
    if (document.execCommand("copy")) toast(t("key.copied"));
  };
  return (
    <div class="stack carrying">
      <p class="problem">{t("key.carry.secret")}</p>
      <img class="qr" src={link.qr} alt={t("key.carry.qr")} />
      <div class="field">
        <p>{t("key.carry.how")}</p>
        <input ref={field} readOnly value={link.url} aria-label={t("key.carry.link")} />
        <Button onClick={copy}>{t("key.copy")}</Button>
      </div>
      {!link.reachable && <p class="hint">{t("invite.alone")}</p>}
      <Button onClick={onDone}>{t("settings.done")}</Button>
    </div>
  );
}
