// A room's settings, in words.

import { useEffect, useRef } from "preact/hooks";
import { GAME_FACTS, type RoomView, type Settings } from "../../protocol.ts";
import type { GameParts, RoomState } from "../../room/state.ts";
import { list, t, tOr } from "../../text/t.ts";
import { toast } from "../../ui/Toast.tsx";
import { mayHaveGrownUps } from "../lists/grownUps.ts";
import { describeWay } from "./WayToPlay.tsx";

export const planned = (room: RoomView): RoomView => ({
  ...room,
  settings: room.next_settings ?? room.settings,
});

/** What a room's settings come to, but for its words. */
export function describeRoom(parts: GameParts, room: RoomView): string[] {
  const { game, minutes, host_only, grown_ups } = room.settings;
  return [
    ...describeWay(room),
    ...parts.describe(room),
    ...grown_ups && GAME_FACTS[game].hasCards && mayHaveGrownUps(room) ? [t("theme.grownups")] : [],
    ...minutes ? [t("ending.short", { n: minutes })] : [],
    ...host_only && !IS_POCKET ? [t("settings.hostOnly")] : [],
  ];
}

/** Each setting that differs, in a few words. */
function changesIn(parts: GameParts, room: RoomView, before: Settings): string[] {
  const after = room.settings, then = describeRoom(parts, { ...room, settings: before });
  const changes = withEachChange(before, after).flatMap((settings) => {
    const now = describeRoom(parts, { ...room, settings });
    const added = now.filter((fact) => !then.includes(fact));
    const gone = then.filter((fact) => !now.includes(fact));
    return added.length ? added : gone.map((what) => t("settings.gone", { what }));
  });
  const { levels, themes } = after;
  const named = themes?.map((theme) => tOr(`theme.${theme}`, theme)) ?? [t("settings.allThemes")];
  if (String(levels) !== String(before.levels)) {
    changes.push(`${t("settings.levels")}: ${list(levels.map((level) => t(`level.${level}`)))}`);
  }
  if (String(themes) !== String(before.themes) && named.length) {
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
export function useSettingsNews(state: RoomState | undefined): void {
  const room = state?.game ? planned(state.room) : undefined;
  const told = useRef<Settings>(undefined);
  useEffect(() => {
    const changes = room && state && told.current && !state.you.host
      ? changesIn(state.parts, room, told.current)
      : [];
    told.current = room?.settings;
    if (changes.length) toast(`${t("settings.changed")} ${changes.join(" · ")}`);
  }, [JSON.stringify(room?.settings)]);
}
