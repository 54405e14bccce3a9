import { useEffect, useRef, useState } from "preact/hooks";
import { later } from "../app/later.tsx";
import { go } from "../app/route.ts";
import { ComputerNews } from "../computer/Computer.tsx";
import { followKeyboard } from "../device/keyboard.ts";
import { GAMES } from "../games.ts";
import { Home } from "../home/Home.tsx";
import { Lobby } from "../lobby/Lobby.tsx";
import { Show } from "../show/Show.tsx";
import { PawnParade } from "../table/Pawn.tsx";
import { t } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { toast } from "../ui/Toast.tsx";
import { ComputerVoice } from "../voice/ComputerVoice.tsx";
import { VoiceLine } from "../voice/Switches.tsx";
import { useFreshWords } from "../words/freshness.ts";
import { HereContext, type SheetName } from "./here.ts";
import { Join } from "./Join.tsx";
import { useSettingsNews } from "./settings.ts";
import { Sheets } from "./Sheets.tsx";
import { TopBar } from "./TopBar.tsx";
import { useRoom } from "./useRoom.ts";

const Classroom = later("Classroom");

export function Room({ code, isScreen }: { code: string; isScreen: boolean }) {
  const [sheet, show] = useState<SheetName | null>(null);
  const { status, here } = useRoom(code, isScreen, show);
  // Nobody should miss the start, or their own turn, behind a sheet.
  const hasSecret = Object.keys(here?.you.secrets ?? {}).length > 0;
  useEffect(() => show(null), [Boolean(here?.game), here?.game?.phase === "finished", hasSecret]);
  useEffect(() => {
    if (sheet === "borrow") show(null);
  }, [here?.mine.length]);
  useEffect(() => {
    document.documentElement.classList.toggle("television", isScreen);
    return () => document.documentElement.classList.remove("television");
  }, [isScreen]);

  useEffect(followKeyboard, []);
  useFreshWords(here);
  useSettingsNews(here);

  const needsSeat = here && !isScreen && !here.you.host && here.mine.length === 0;
  useToastWhen(here?.you.host, t("room.nowHost"));
  useToastWhen(needsSeat, t("room.noSeat"));

  if (status === "no_room") return <Home missing={code} />;
  if (!here) {
    return (
      <main class="finding">
        <h1 class="unseen">{t("name")}</h1>
        <PawnParade />
        <p class="paper" role="status">{t(`room.${status === "live" ? "connecting" : status}`)}</p>
        {status === "damaged" && <Button onClick={() => go("./")}>{t("home.host")}</Button>}
      </main>
    );
  }
  const hasBots = here.room.players.some((player) => player.bot);
  const Screen = needsSeat
    ? Join
    : here.game
    ? GAMES[here.game.game].Screen
    : here.isClass
    ? Classroom
    : Lobby;
  return (
    <HereContext.Provider value={here}>
      {status !== "live" && <p class="away" role="alert">{t(`room.${status}`)}</p>}
      <fieldset class="room" role="none" disabled={!here.isLive}>
        <TopBar />
        {hasBots && <ComputerNews />}
        {hasBots && <ComputerVoice />}
        <VoiceLine />
        <Show />
        <Screen />
        <Sheets name={sheet} />
      </fieldset>
    </HereContext.Provider>
  );
}

/** Says so when something becomes true, but not if it was true from the start. */
function useToastWhen(isTrue: boolean | undefined, text: string): void {
  const was = useRef(isTrue);
  useEffect(() => {
    if (isTrue && was.current === false) toast(text);
    was.current = isTrue;
  }, [isTrue]);
}
