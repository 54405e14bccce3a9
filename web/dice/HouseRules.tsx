import { RuleSwitches } from "../lobby/RuleSwitches.tsx";
import { type DiceHouseRules, MAX_FINISH, type RoomView } from "../protocol.ts";
import { useHere } from "../room/here.ts";
import { t } from "../text/t.ts";
import { Stepper } from "../ui/Choices.tsx";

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
    ...on,
    ...rules.check_words || typed ? [] : [t("rules.check_words.off")],
  ];
}

export function HouseRules() {
  const { room, send } = useHere();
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
      <RuleSwitches
        names={SWITCHES.filter((rule) => !typed || rule !== "check_words")}
        rules={rules}
        onChange={change}
      />
      {!typed && <p class="hint">{t("rules.check_words.how")}</p>}
    </>
  );
}
