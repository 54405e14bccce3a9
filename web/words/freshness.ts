// Keeping words from coming again, and saying so when they must.

import { useEffect, useRef } from "preact/hooks";
import { noteSeen, seenWords } from "../device/seen.ts";
import { GAMES } from "../games.ts";
import type { Here } from "../room/here.ts";
import { t } from "../text/t.ts";
import { toast } from "../ui/Toast.tsx";
import { avoid } from "./api.ts";

export function useFreshWords(here: Here | undefined): void {
  const parts = here?.game && GAMES[here.game.game];
  const ended = parts?.hasCards ? parts.endedWords(here!).reverse() : [];
  useEffect(() => noteSeen(ended), [ended.join("\n")]);

  const isHosting = here?.you.host && !here.game && here.isLive;
  useEffect(() => {
    const words = isHosting ? seenWords() : [];
    // Without it the game is only a little less fresh.
    if (words.length) avoid(here!.room.code, words).catch(() => {});
  }, [isHosting]);

  const shuffles = here?.room.shuffles;
  const told = useRef(shuffles);
  useEffect(() => {
    if (told.current !== undefined && shuffles) toast(t("words.shuffled"));
    told.current = shuffles;
  }, [shuffles]);
}
