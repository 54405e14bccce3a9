// A room's settings, in words.

import { useEffect, useRef } from "preact/hooks";
import { GAMES } from "../games.ts";
import type { RoomView, Settings } from "../protocol.ts";
import { describeWay } from "../talk/WayToPlay.tsx";
import { list, t, tOr } from "../text/t.ts";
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

/** Each setting that differs, in a few words. */
function changesIn(room: RoomView, before: Settings): string[] {
  const after = room.settings, then = describeRoom({ ...room, settings: before });
  const changes = withEachChange(before, after).flatMap((settings) => {
    const now = describeRoom({ ...room, settings });
    const added = now.filter((fact) => !then.includes(fact));
    const gone = then.filter((fact) => !now.includes(fact));
    return added.length ? added : gone.map((what) => t("settings.gone", { what }));
  });
  const { levels, themes } = after;
  const named = themes?.map((theme) => tOr(`theme.${theme}`, theme)) ?? [t("settings.allThemes")];
  if (String(levels) !== String(before.levels)) {
    changes.push(`${t("settings.levels")}: ${list(levels.map((level) => t(`level.${level}`)))}`);
  }
  if (String(themes) !== String(before.themes)) {
    changes.push(`${t("settings.themes")}: ${list(named)}`);
  }
  return changes;
}

/** `before`, once for each value that differs, with just that value changed. */
function withEachChange<T extends object>(before: T, after: T): T[] {
  return (Object.keys(after) as (keyof T)[]).flatMap((key) => {
    const [old, value] = [before[key], after[key]];
    if (JSON.stringify(old) === JSON.stringify(value)) return [];
    const isGroup = old && value && typeof value === "object" && !Array.isArray(value);
    const values: unknown[] = isGroup ? withEachChange(old as object, value) : [value];
    return values.map((each) => ({ ...before, [key]: each }));
  });
}

/** Tells the table what the host has changed in mid-game. */
export function useSettingsNews(here: Here | undefined): void {
  const room = here?.game ? planned(here.room) : undefined;
  const told = useRef<Settings>(undefined);
  useEffect(() => {
    const changes = room && told.current && !here?.you.host ? changesIn(room, told.current) : [];
    told.current = room?.settings;
    if (changes.length) toast(`${t("settings.changed")} ${changes.join(" · ")}`);
  }, [JSON.stringify(room?.settings)]);
}
