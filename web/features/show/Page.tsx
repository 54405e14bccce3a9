import type { ComponentChildren } from "preact";
import { go } from "../../device/route.ts";
import { SoundButton } from "./SoundButton.tsx";
import { t } from "../../text/t.ts";
import { IconButton } from "../../ui/Button.tsx";

interface Props {
  title: string;
  look: string;
  children: ComponentChildren;
}

/** The frame of a screen that belongs to no room. */
export function Page({ title, look, children }: Props) {
  return (
    <div class="room">
      <header class="top-bar">
        <h1 class="wordmark">{title}</h1>
        <SoundButton />
        <IconButton icon="mistake" label={t("close")} onClick={() => go("./")} />
      </header>
      <main class={look}>{children}</main>
    </div>
  );
}
