import { copy } from "../../device/copy.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { toast } from "../../ui/Toast.tsx";

/** For friends who aren't in the room to scan. */
export function Send({ url, text = t("invite.message") }: { url: string; text?: string }) {
  return (
    <div class="chips">
      <Button
        look="chip"
        icon="copy"
        onClick={(event) => toast(copy(url, event.currentTarget) ? t("key.copied") : url)}
      >
        {t("invite.copy")}
      </Button>
      {"share" in navigator
        ? (
          // It rejects when the player closes the sheet.
          <Button
            look="chip"
            icon="share"
            onClick={() => navigator.share({ text, url }).catch(() => {})}
          >
            {t("invite.share")}
          </Button>
        )
        // Browsers keep their share sheet from plain HTTP, but a phone can still send a message.
        : matchMedia("(hover: none)").matches && (
          <a class="button chip" href={`sms:?&body=${encodeURIComponent(`${text} ${url}`)}`}>
            <Icon name="share" />
            {t("invite.share")}
          </a>
        )}
    </div>
  );
}
