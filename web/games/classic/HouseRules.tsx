import { RuleSwitches } from "../../features/settings/RuleSwitches.tsx";
import { type ClassicHouseRules, MAX_FINISH, MAX_TURN_SECONDS, STEALING } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Chip, Chips, Stepper } from "../../ui/Choices.tsx";
import { switchesOf } from "./describe.ts";
import { variantOf } from "./variant.ts";

export function HouseRules() {
  const state = useRoomState(), { room, facts: { inTeams }, send } = state;
  const rules = room.settings.classic, { OwnRules } = variantOf(state);
  const change = (classic: Partial<ClassicHouseRules>) =>
    send({ type: "configure", changes: { classic } });
  return (
    <>
      <h3>{t("rules.title")}</h3>
      <Stepper
        label={t("rules.seconds")}
        value={rules.turn_seconds}
        step={15}
        most={MAX_TURN_SECONDS}
        onChange={(turn_seconds) => change({ turn_seconds })}
      />
      <Stepper
        label={t("rules.finish")}
        value={rules.finish}
        step={5}
        most={MAX_FINISH}
        onChange={(finish) => change({ finish, dark_spaces: null })}
      />
      {OwnRules && <OwnRules rules={rules} change={change} />}
      {inTeams && (
        <Chips label={t("rules.stealing")}>
          {STEALING.map((stealing) => (
            <Chip
              key={stealing}
              on={rules.stealing === stealing}
              onClick={() => change({ stealing })}
            >
              {t(`rules.stealing.${stealing}`)}
            </Chip>
          ))}
        </Chips>
      )}
      <RuleSwitches
        names={switchesOf(inTeams)}
        rules={rules}
        labels={inTeams ? {} : { open_word: "small.open" }}
        onChange={change}
      />
    </>
  );
}
