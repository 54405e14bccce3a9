import { RuleSwitches } from "../lobby/RuleSwitches.tsx";
import {
  type ClassicHouseRules,
  MAX_FINISH,
  MAX_TURN_SECONDS,
  MAX_TURNS,
  type RoomView,
} from "../protocol.ts";
import { useHere } from "../room/here.ts";
import { t } from "../text/t.ts";
import { Chip, Chips, Stepper } from "../ui/Choices.tsx";
import { WordChoice } from "./WordChoice.tsx";

const SWITCHES = ["open_word", "free_skips", "foreign_languages", "equal_turns"] as const;
const STEALING = ["at_once", "next_turn", "off"] as const;

const switchesOf = (game: string) =>
  SWITCHES.filter((rule) => game === "classic" || rule !== "equal_turns");

/** The lengths, and whatever differs from the box. */
export function describe(
  { settings: { game, classic: rules }, words_in_play }: RoomView,
): string[] {
  return [
    game === "together" && t("rules.turns.short", { n: rules.turns }),
    t("rules.seconds.short", { n: rules.turn_seconds }),
    t("rules.finish.short", { n: rules.finish }),
    !rules.open_word && t("rules.open_word.off"),
    ...switchesOf(game).map((rule) => rule !== "open_word" && rules[rule] && t(`rules.${rule}`)),
    game === "classic" && rules.stealing !== "at_once" &&
    t(`rules.stealing.short.${rules.stealing}`),
    t("settings.words", { n: words_in_play }),
  ].filter((fact) => fact !== false);
}

export function HouseRules() {
  const { room, send } = useHere();
  const { game, classic: rules } = room.settings;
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
      {game === "together" && (
        <Stepper
          label={t("rules.turns")}
          value={rules.turns}
          step={1}
          most={MAX_TURNS}
          onChange={(turns) => change({ turns })}
        />
      )}
      {game === "classic" && (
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
        names={switchesOf(game)}
        rules={rules}
        labels={game === "classic" ? {} : { open_word: "small.open" }}
        onChange={change}
      />
      <WordChoice />
    </>
  );
}
