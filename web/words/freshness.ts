// Keeping words from coming again, and saying so when they must.

import { useEffect, useRef } from "preact/hooks";
import { GAMES } from "../games.ts";
import { noted, noteSeen, wholeHistory } from "../host/history.ts";
import type { Here } from "../room/here.ts";
import { t } from "../text/t.ts";
import { toast } from "../ui/Toast.tsx";
import { avoid } from "./api.ts";

export function useFreshWords(here: Here | undefined): void {
  const parts = here?.game && GAMES[here.game.game];
  const ended = parts?.hasCards ? parts.endedWords(here!).reverse() : [];
  useEffect(() => noteSeen(ended), [ended.join("\n")]);

  // Between turns, so that a game that is never finished counts too.
  const isBetweenWords = here?.you.host && here.game?.phase !== "explaining";
  useEffect(() => {
    if (isBetweenWords && here.game && noted().seen.length) wholeHistory();
  }, [isBetweenWords, here?.game?.phase]);

  const isHosting = here?.you.host && !here.game && here.isLive;
  useEffect(() => {
    if (!isHosting) return;
    // Without it the game is only a little less fresh.
    wholeHistory().then(({ seen }) => seen.length && avoid(here.room.code, seen)).catch(() => {});
  }, [isHosting]);

  const shuffles = here?.room.shuffles;
  const told = useRef(shuffles);
  useEffect(() => {
    if (told.current !== undefined && shuffles) toast(t("words.shuffled"));
    told.current = shuffles;
  }, [shuffles]);
}
