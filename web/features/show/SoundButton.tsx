import { useState } from "preact/hooks";
import { isMuted, setMuted } from "../../device/sound.ts";
import { t } from "../../text/t.ts";
import { IconButton } from "../../ui/Button.tsx";

export function SoundButton() {
  const [, refresh] = useState({});
  return (
    <IconButton
      icon={isMuted() ? "muted" : "sound"}
      label={t("menu.sound")}
      aria-pressed={!isMuted()}
      onClick={() => {
        setMuted(!isMuted());
        refresh({});
      }}
    />
  );
}
