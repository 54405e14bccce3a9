import { useEffect, useRef } from "preact/hooks";
import { GAMES } from "../games.ts";
import { MAX_MINUTES, type RoomView, type Settings } from "../protocol.ts";
import { describeWay, WayToPlay } from "../talk/WayToPlay.tsx";
import { t } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { Stepper, Switch } from "../ui/Choices.tsx";
import { toast } from "../ui/Toast.tsx";
import { type Here, HereContext, useHere } from "./here.ts";

const A_LESSONS_END = 20;

const planned = (room: RoomView): RoomView => ({
  ...room,
  settings: room.next_settings ?? room.settings,
});

export function SettingsForm() {
  const here = useHere();
  const room = planned(here.room), { game, minutes, host_only } = room.settings;
  const change = (changes: Partial<Settings>) => here.send({ type: "configure", changes });
  const { Settings } = GAMES[game];
  return (
    <HereContext.Provider value={{ ...here, room }}>
      {here.game && <p class="hint">{t("settings.next")}</p>}
      <WayToPlay withStrict />
      <div class="menu">
        <Switch
          label={t("ending.set")}
          on={minutes !== null}
          onChange={(on) => change({ minutes: on ? A_LESSONS_END : null })}
        />
        {minutes !== null && (
          <Stepper
            label={t("ending.minutes")}
            value={minutes}
            step={5}
            most={MAX_MINUTES}
            onChange={(minutes) => change({ minutes })}
          />
        )}
        <Switch
          label={t("settings.hostOnly")}
          on={host_only}
          onChange={(host_only) => change({ host_only })}
        />
      </div>
      <Settings />
      <Button look="main" onClick={() => here.show(null)}>{t("settings.done")}</Button>
    </HereContext.Provider>
  );
}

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
