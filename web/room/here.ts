// The room as this device sees it, for every screen inside it.

import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { keepSeat, tokenFor } from "../device/memory.ts";
import type { GameView, PlayerView, RoomView, TableView, Update } from "../protocol.ts";
import { language, t, tOr } from "../text/t.ts";
import { toast } from "../ui/Toast.tsx";
import { Line, type OnRefusal, type Request, type Status } from "./line.ts";

/** How long a player is away before the others are told: a reload isn't trouble. */
export const AWAY_MS = 3000;

export type SheetName =
  | "menu"
  | "invite"
  | "teams"
  | "settings"
  | "help"
  | "allowed"
  | "words"
  | "learnt"
  | "computer"
  | "borrow"
  | "recap"
  | "report"
  | "erase"
  | "wind"
  | "end"
  | "leave";

export interface Here extends Pick<Update, "moment" | "pause" | "you" | "typed" | "haste"> {
  room: RoomView;
  game: GameView | null;
  /** In a lesson: by word, and then by language. */
  meanings: Record<string, Record<string, string>>;
  isClass: boolean;
  /** A class's games, for all but those who are at one. */
  tables: TableView[];
  /** The players on this device. */
  mine: PlayerView[];
  /** It may change marks, pause and undo. */
  mayPutRight: boolean;
  isScreen: boolean;
  isLive: boolean;
  /** What the host types to move a seat to this device. */
  number: number;
  nameOf(player: string | null): string;
  now(): number;
  send(request: Request, onRefusal?: OnRefusal): Promise<boolean>;
  askReferee: Line["askReferee"];
  show(sheet: SheetName | null): void;
}

/** Players' ids count up. */
export const arrival = (player: PlayerView): number => Number(player.id.slice(1));

export const HereContext = createContext<Here | null>(null);
export const useHere = (): Here => useContext(HereContext)!;

/** After an upgrade, the page that is open may not speak the server's protocol. */
function reloadIfOutdated(build: string): void {
  const own = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
  if (own === build || history.state?.reloadedFor === build) return;
  history.replaceState({ reloadedFor: build }, "");
  location.reload();
}

export function useRoom(code: string, isScreen: boolean, show: Here["show"]) {
  const [status, setStatus] = useState<Status>("connecting");
  const [latest, setLatest] = useState<Update>();
  const [number, setNumber] = useState(0);
  const line = useMemo(() =>
    new Line(code, {
      // The shared screen never holds a seat, even in a browser that has one.
      token: () => isScreen ? undefined : tokenFor(code),
      welcomed({ token, build, number }) {
        setNumber(number);
        if (!isScreen) keepSeat(code, token);
        reloadIfOutdated(build);
      },
      updated: (update) => setLatest((before) => ({ room: before?.room, ...update })),
      refused({ code, error, details }, onRefusal) {
        const text = tOr(
          `refusal.${code}`,
          language() === "en" ? error : t("refusal.other"),
          details,
        );
        // A stale tap needs no words: the screen has already moved on.
        if (!onRefusal?.(code, text, details) && code !== "stale") toast(text);
      },
      changed: setStatus,
    }), [code, isScreen]);
  const holdsSecret = useRef(false);
  holdsSecret.current = Object.keys(latest?.you.secrets ?? {}).length > 0;
  // Before the first paint, which on a slow phone takes as long as the handshake.
  useLayoutEffect(() => {
    line.open();
    return () => {
      // Back is easy to press by accident, and shouldn't cost the explainer their sand.
      if (holdsSecret.current) line.send({ type: "pause" });
      line.close();
    };
  }, [line]);

  if (!latest?.room) return { status };
  const { room, you, pause, moment, typed, haste } = latest;
  const here: Here = {
    room,
    you,
    pause,
    moment,
    typed,
    haste,
    game: latest.game as GameView | null,
    meanings: latest.meanings as Here["meanings"],
    mine: room.players.filter((player) => you.players.includes(player.id)),
    isScreen,
    number,
    isClass: room.settings.table_size !== null,
    tables: latest.tables as TableView[] | undefined ?? [],
    mayPutRight: you.host || (you.players.length > 0 && !room.settings.host_only),
    isLive: status === "live",
    nameOf: (id) => room.players.find((player) => player.id === id)?.name ?? t("someone"),
    now: () => line.now(pause !== null),
    send: (request, onRefusal) => line.send(request, onRefusal),
    askReferee: (question, onRefusal) => line.askReferee(question, onRefusal),
    show,
  };
  return { status, here };
}
