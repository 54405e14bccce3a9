import { GAME_FACTS, type RoomView } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import type { Variant } from "./variant.ts";

const SWITCHES = [
  "open_word",
  "free_skips",
  "foreign_languages",
  "equal_turns",
  "draws_number",
] as const;

// Stealing, equal turns and choosing a number are between teams.
export const switchesOf = (inTeams: boolean) =>
  SWITCHES.filter((rule) => inTeams || (rule !== "equal_turns" && rule !== "draws_number"));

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
