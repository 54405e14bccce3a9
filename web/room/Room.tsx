import { useEffect, useRef, useState } from "preact/hooks";
import { later } from "../app/later.tsx";
import { go } from "../app/route.ts";
import { ComputerNews } from "../computer/Computer.tsx";
import { followKeyboard } from "../device/keyboard.ts";
import { forgetSeat } from "../device/memory.ts";
import { GAMES } from "../games.ts";
import { Home } from "../home/Home.tsx";
import { Lobby } from "../lobby/Lobby.tsx";
import { Show } from "../show/Show.tsx";
import { useSettledResult } from "../small/result.ts";
import { PawnParade } from "../table/Pawn.tsx";
import { followTyping } from "../talk/midWord.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { toast } from "../ui/Toast.tsx";
import { ComputerVoice } from "../voice/ComputerVoice.tsx";
import { VoiceLine } from "../voice/Switches.tsx";
import { useFreshWords } from "../words/freshness.ts";
import { HereContext, type SheetName } from "./here.ts";
import { Join } from "./Join.tsx";
import type { Status } from "./line.ts";
import { useSettingsNews } from "./settings.ts";
import { Sheets } from "./Sheets.tsx";
import { Strips } from "./Strips.tsx";
import { TopBar } from "./TopBar.tsx";
import { useRoom } from "./useRoom.ts";

const Classroom = later("Classroom");

export function Room({ code, isScreen }: { code: string; isScreen: boolean }) {
  const [sheet, show] = useState<SheetName | null>(null);
  const { status, here, reopen } = useRoom(code, isScreen, show);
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
  useEffect(followTyping, []);
  useFreshWords(here);
  useSettingsNews(here);
  useSettledResult(here);

  const needsSeat = here && !isScreen && !here.you.host && here.mine.length === 0;
  useEffect(() => {
    if (status === "deleted") forgetSeat(code);
  }, [status]);
  useToastWhen(here?.you.host, t("room.nowHost"));
  useToastWhen(needsSeat, t("room.noSeat"));

  if (status === "no_room") return <Home missing={code} onReopened={reopen} />;
  if (!here || status === "deleted") {
    const isOver = status === "damaged" || status === "deleted";
    return (
      <main class="finding">
        <h1 class="unseen">{t("name")}</h1>
        <PawnParade />
        <p class="paper" role="status">
          {status === "deleted" && here?.isClass ? t("class.deleted") : textOf(status)}
        </p>
        {isOver && <Button onClick={() => go("./")}>{t("room.home")}</Button>}
      </main>
    );
  }
  const hasBots = here.room.players.some((player) => player.bot);
  const Screen = needsSeat || here.room.hidden
    ? Join
    : here.game
    ? GAMES[here.game.game].Screen
    : here.isClass
    ? Classroom
    : Lobby;
  return (
    <HereContext.Provider value={here}>
      {status !== "live" && <p class="away" role="alert">{textOf(status)}</p>}
      <fieldset class="room" role="none" disabled={!here.isLive}>
        <TopBar />
        <Strips />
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

function textOf(status: Exclude<Status, "no_room">): string {
  const text = t(`room.${status === "live" ? "connecting" : status}`);
  const isSafari = navigator.vendor.startsWith("Apple");
  return status === "blocked" && isSafari ? `${t("room.relay")} ${text}` : text;
}

/** Says so when something becomes true, but not if it was true from the start. */
function useToastWhen(isTrue: boolean | undefined, text: string): void {
  const was = useRef(isTrue);
  useEffect(() => {
    if (isTrue && was.current === false) toast(text);
    was.current = isTrue;
  }, [isTrue]);
}
