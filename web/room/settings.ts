// A room's settings, in words.

import { useEffect, useRef } from "preact/hooks";
import { GAMES } from "../games.ts";
import type { RoomView } from "../protocol.ts";
import { describeWay } from "../talk/WayToPlay.tsx";
import { t } from "../text/t.ts";
import { toast } from "../ui/Toast.tsx";
import type { Here } from "./here.ts";

export const planned = (room: RoomView): RoomView => ({
  ...room,
  settings: room.next_settings ?? room.settings,
});

/** What a room's settings come to, but for its words. */
export function describeRoom(room: RoomView): string[] {
  const { minutes, host_only, game } = room.settings;
  return [
    ...describeWay(room),
    ...GAMES[game].describe(room),
    ...minutes ? [t("ending.short", { n: minutes })] : [],
    ...host_only ? [t("settings.hostOnly")] : [],
  ];
}

/** Tells the table what the host has changed in mid-game. */
export function useSettingsNews(here: Here | undefined): void {
  const room = here?.game ? planned(here.room) : undefined;
  const told = useRef<string[]>(undefined);
  useEffect(() => {
    const before = told.current;
    told.current = room && describeRoom(room);
    if (!before || !told.current || here?.you.host) return;
    const what = told.current.filter((fact) => !before.includes(fact)).join(" · ");
    toast(`${t("settings.changed")} ${what}`);
  }, [JSON.stringify(room?.settings)]);
}
