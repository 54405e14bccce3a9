// On the home page: whether the game will work with no signal, and the offer to install it.

import { useEffect } from "preact/hooks";
import { LANGUAGES } from "../../protocol.ts";
import { language, list, t } from "../../text/t.ts";
import { engine } from "../../transport/engine.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { app, change, lookForUpdate } from "./app.ts";
import { bytesMissing, downloads } from "./downloads.ts";
import { Progress } from "./Progress.tsx";
import { usePocket } from "./usePocket.ts";

export function Readiness() {
  usePocket();
  useEffect(() => void lookForUpdate().catch(() => {}), []);
  if (engine.failure) return null;
  const languages = LANGUAGES.filter((code) => bytesMissing(code) === 0)
    .map((code) => new Intl.DisplayNames(language(), { type: "language" }).of(code)!);
  const isReady = engine.isReady && app.isKept;
  const text = isReady
    ? t(languages.length ? "pocket.ready" : "pocket.ready.cards", { languages: list(languages) })
    : t(app.isUnkept ? "pocket.unkept" : "pocket.starting");
  return (
    <section class="paper readiness">
      {!downloads.has("game") && (
        <p role="status">
          <Icon name={isReady ? "correct" : "timer"} />
          {text}
        </p>
      )}
      <Progress />
      {app.hasUpdate && (
        <Button icon="download" onClick={() => location.reload()}>{t("pocket.update")}</Button>
      )}
      <Install />
    </section>
  );
}

function Install() {
  const { offer } = app;
  if (matchMedia("(display-mode: standalone)").matches) return null;
  // An iPad calls itself a Mac.
  if (/iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints) {
    return <p class="hint">{t("pocket.install.iphone")}</p>;
  }
  const install = () => offer?.prompt().finally(() => change({ offer: undefined }));
  return offer ? <Button icon="plus" onClick={install}>{t("pocket.install")}</Button> : null;
}
