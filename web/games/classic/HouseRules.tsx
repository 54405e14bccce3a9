import { RuleSwitches } from "../../features/settings/RuleSwitches.tsx";
import {
  type ClassicHouseRules,
  GAME_FACTS,
  MAX_FINISH,
  MAX_TURN_SECONDS,
  type RoomView,
  STEALING,
} from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Chip, Chips, Stepper } from "../../ui/Choices.tsx";
import { type Variant, variantOf } from "./variant.ts";
import { later } from "../../ui/later.tsx";

const WordChoice = later("WordChoice");

const SWITCHES = ["open_word", "free_skips", "foreign_languages", "equal_turns"] as const;

// Stealing and equal turns are between teams.
const switchesOf = (inTeams: boolean) =>
  SWITCHES.filter((rule) => inTeams || rule !== "equal_turns");

/** The lengths, and whatever differs from the box. */
export function describe(
  variant: Variant,
  { settings: { game, classic: rules }, words_in_play }: RoomView,
): string[] {
  const { inTeams } = GAME_FACTS[game];
  return [
    ...variant.describeOwn?.(rules) ?? [],
    t("rules.seconds.short", { n: rules.turn_seconds }),
    t("rules.finish.short", { n: rules.finish }),
    !rules.open_word && t("rules.open_word.off"),
    ...switchesOf(inTeams).map((rule) => rule !== "open_word" && rules[rule] && t(`rules.${rule}`)),
    inTeams && rules.stealing !== "at_once" &&
    t(`rules.stealing.short.${rules.stealing}`),
    t("settings.words", { n: words_in_play }),
  ].filter((fact) => fact !== false);
}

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
      <WordChoice />
    </>
  );
}
