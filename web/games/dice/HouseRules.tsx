import { RuleSwitches } from "../../features/settings/RuleSwitches.tsx";
import { type DiceHouseRules, MAX_FINISH, MAX_TURN_SECONDS } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Stepper } from "../../ui/Choices.tsx";
import { SWITCHES, TIMES } from "./describe.ts";

export function HouseRules() {
  const { room, send } = useRoomState();
  const { dice: rules, typed } = room.settings;
  const change = (dice: Partial<DiceHouseRules>) => send({ type: "configure", changes: { dice } });
  return (
    <>
      <Stepper
        label={t("rules.finish")}
        value={rules.finish}
        step={5}
        most={MAX_FINISH}
        onChange={(finish) => change({ finish })}
      />
      {TIMES.map((rule) => (
        <Stepper
          key={rule}
          label={t(`rules.${rule}`)}
          value={rules[rule]}
          step={15}
          most={MAX_TURN_SECONDS}
          onChange={(seconds) => change({ [rule]: seconds })}
        />
      ))}
      <RuleSwitches
        names={SWITCHES.filter((rule) => !typed || rule !== "check_words")}
        rules={rules}
        onChange={change}
      />
      {!typed && <p class="hint">{t("rules.check_words.how")}</p>}
    </>
  );
}
