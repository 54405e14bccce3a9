import { useState } from "preact/hooks";
import { t } from "../../text/t.ts";
import { IconButton } from "../../ui/Button.tsx";
import { hasMusic, setMusic } from "./music.ts";

export function MusicButton() {
  const [isOn, setOn] = useState(hasMusic);
  const toggle = () => {
    setMusic(!isOn);
    setOn(!isOn);
  };
  return (
    <IconButton
      look="quiet music"
      icon="music"
      label={t("stage.music")}
      aria-pressed={isOn}
      onClick={toggle}
    />
  );
}
