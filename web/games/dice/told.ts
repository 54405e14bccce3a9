// The dice's news, in words.

import type { DiceResult } from "../../protocol.ts";
import type { RoomState } from "../../room/state.ts";
import { t, tOr } from "../../text/t.ts";

export const discName = (disc: string): string => tOr(`disc.${disc}`, disc);

export function namesIn(last: DiceResult, nameOf: RoomState["nameOf"]) {
  const word = last.word
    ? t("dice.last.word", { word: last.written ?? last.word })
    : t("dice.last.unchecked");
  return {
    word,
    name: nameOf(last.explainer),
    guesser: nameOf(last.guesser),
    objector: nameOf(last.objector),
  };
}

export function endingOf(last: DiceResult, nameOf: RoomState["nameOf"]): string {
  const ending = last.mark === "correct" && last.fits
    ? "fits"
    : last.mark === "skip" && last.timed_out
    ? "time"
    : last.mark === "mistake" && last.on_start
    ? "mistake.start"
    : last.mark;
  return t(
    `dice.last.${last.disputed && !last.objector ? "insisted" : ending}`,
    namesIn(last, nameOf),
  );
}
