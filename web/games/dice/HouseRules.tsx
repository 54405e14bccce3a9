import { RuleSwitches } from "../../features/settings/RuleSwitches.tsx";
import {
  BY_THE_BOX,
  type DiceHouseRules,
  MAX_FINISH,
  MAX_TURN_SECONDS,
  type RoomView,
} from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Stepper } from "../../ui/Choices.tsx";

const TIMES = ["search_seconds", "explain_seconds"] as const;
const SWITCHES = [
  "discs",
  "check_words",
  "names",
  "slang",
  "regional",
  "foreign_languages",
] as const;

export function describe({ settings: { dice: rules, typed } }: RoomView): string[] {
  const on = SWITCHES.filter((rule) => rule !== "check_words" && rules[rule]).map((rule) =>
    t(`rules.${rule}`)
  );
  return [
    t("rules.finish.short", { n: rules.finish }),
    ...TIMES.filter((rule) => rules[rule] !== BY_THE_BOX.dice[rule])
      .map((rule) => t(`rules.${rule}.short`, { n: rules[rule] })),
    ...on,
    ...rules.check_words || typed ? [] : [t("rules.check_words.off")],
  ];
}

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
