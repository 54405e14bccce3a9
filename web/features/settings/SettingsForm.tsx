import { MAX_MINUTES, type Settings } from "../../protocol.ts";
import { RoomContext, useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Stepper, Switch } from "../../ui/Choices.tsx";
import { LearnersLevel } from "../lists/LearnersLevel.tsx";
import { WordChoice } from "../lists/WordChoice.tsx";
import { planned } from "./describe.ts";
import { WayToPlay } from "./WayToPlay.tsx";

const A_LESSONS_END = 20;

export function SettingsForm() {
  const state = useRoomState();
  const room = planned(state.room),
    { minutes, host_only, reactions, learning, cefr } = room.settings;
  // A party's lobby has them itself, and a hat has been filled by the time that a game is on.
  const hasWords = state.facts.hasCards && (state.game ? !state.facts.hasHat : state.isClass);
  const change = (changes: Partial<Settings>) => state.send({ type: "configure", changes });
  const { Settings } = state.parts;
  return (
    <RoomContext.Provider value={{ ...state, room }}>
      {state.game && <p class="hint">{t("settings.next")}</p>}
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
        {!IS_POCKET && (
          <Switch
            label={t("settings.hostOnly")}
            on={host_only}
            onChange={(host_only) => change({ host_only })}
          />
        )}
        {!IS_POCKET && !state.isClass && (
          <Switch
            label={t("reactions.allow")}
            on={reactions}
            onChange={(reactions) => change({ reactions })}
          />
        )}
        {state.facts.hasCards && !state.game && !state.isClass && (
          <Switch
            label={t("lesson.switch")}
            on={learning}
            onChange={(learning) => change({ learning })}
          />
        )}
      </div>
      {state.facts.hasCards && (learning || cefr) && (state.game || !state.isClass) && (
        <LearnersLevel />
      )}
      <Settings />
      {hasWords && (
        <>
          <h3>{t("settings.wordsTitle")}</h3>
          <WordChoice />
          <p class="hint" role="status">{t("settings.words", { n: room.words_in_play })}</p>
        </>
      )}
      <Button look="main" onClick={() => state.show(null)}>{t("settings.done")}</Button>
    </RoomContext.Provider>
  );
}
