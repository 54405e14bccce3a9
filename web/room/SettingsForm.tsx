import { GAMES } from "../games.ts";
import { MAX_MINUTES, type Settings } from "../protocol.ts";
import { WayToPlay } from "../talk/WayToPlay.tsx";
import { t } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { Stepper, Switch } from "../ui/Choices.tsx";
import { HereContext, useHere } from "./here.ts";
import { planned } from "./settings.ts";

const A_LESSONS_END = 20;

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
