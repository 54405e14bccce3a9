import { BY_THE_BOX, type RoomView } from "../../protocol.ts";
import { t } from "../../text/t.ts";

export const TIMES = ["search_seconds", "explain_seconds"] as const;
export const SWITCHES = [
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
