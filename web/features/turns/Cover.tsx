// On a device that is passed round, the word waits until the explainer is the one looking.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../../device/storage.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { useTurn } from "./state.ts";

/** Whether the explainer has taken the device in this turn, and the way to say that they have. */
export function useTaken(): [boolean, () => void] {
  const { game, room, pause, isShared } = useTurn();
  const thisTurn = `${room.code} ${game.turns_begun} ${game.turn.explainer}`;
  // Remembered, so that a reload in mid-turn costs no tap.
  const [taken, setTaken] = useState(() => recall("taken"));
  const set = (value: string) => {
    remember("taken", value);
    setTaken(value);
  };
  useEffect(() => {
    if (pause && isShared) set("");
  }, [Boolean(pause)]);
  return [taken === thisTurn, () => set(thisTurn)];
}

export function Uncover({ onTake, children }: { onTake(): void; children: ComponentChildren }) {
  return (
    <footer class="actions">
      {children}
      <Button look="main" icon="eye" onClick={onTake}>{t("card.show")}</Button>
    </footer>
  );
}
