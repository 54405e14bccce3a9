// For those who play by ear or by keyboard.

import { useEffect, useMemo, useState } from "preact/hooks";
import { recall, remember } from "../../device/storage.ts";
import type { Scene } from "../../room/scene.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Switch } from "../../ui/Choices.tsx";

const TOLD_AT_SECONDS = [10, 20];

let usesKeys = false;
addEventListener("keydown", () => usesKeys = true, true);
addEventListener("pointerdown", () => usesKeys = false, true);

export function Announcer({ scene, seconds }: { scene?: Scene; seconds?: number }) {
  const { you, mine, pause, moment } = useRoomState();
  const [readsSecrets, setReadsSecrets] = useState(recall("reads") === "yes");
  // On a shared device the word may be behind its cover, and the wrong player listening.
  const [secret] = mine.length === 1 && readsSecrets ? Object.values(you.secrets) : [];
  // Once in each stretch, since a busy phone may miss the very second.
  const stretch = TOLD_AT_SECONDS.find((mark) => seconds !== undefined && seconds <= mark);
  const toldAt = useMemo(() => stretch && seconds, [stretch]);

  // The button that had the focus has gone with the last screen.
  useEffect(() => {
    if (!usesKeys || document.activeElement !== document.body) return;
    const first = (what: string) => document.querySelector<HTMLElement>(what);
    (first(".draft input") ?? first(".panel .main") ?? first(".panel .actions button"))?.focus();
  }, [moment, Boolean(pause)]);

  const choose = (on: boolean) => {
    remember("reads", on ? "yes" : "no");
    setReadsSecrets(on);
  };
  const lines = [
    scene?.ended?.told,
    pause ? t("pause.title") : scene?.headline,
    secret && t("show.word", { word: secret }),
    toldAt && t("timer", { n: toldAt }),
  ];
  return (
    <aside class="announcer" aria-label={t("show.news")}>
      <div class="unseen" aria-live="polite">
        {/* Each is read as it arrives. */}
        {lines.map((line) => line && <p key={line}>{line}</p>)}
      </div>
      {mine.length === 1 && <Switch label={t("show.reads")} on={readsSecrets} onChange={choose} />}
    </aside>
  );
}
