import type { ComponentChildren } from "preact";
import { go } from "../../device/route.ts";
import { SoundButton } from "../../features/show/SoundButton.tsx";
import { t } from "../../text/t.ts";
import { IconButton } from "../../ui/Button.tsx";

export function Page({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <div class="room">
      <header class="top-bar">
        <h1 class="wordmark">{title}</h1>
        <SoundButton />
        <IconButton icon="mistake" label={t("close")} onClick={() => go("./")} />
      </header>
      <main class="dice-and-timer">{children}</main>
    </div>
  );
}
