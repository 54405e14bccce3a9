// A Correct that reached the server after the bell, as it does when the network was cut.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { toast } from "../../ui/Toast.tsx";
import type { AliasState } from "./state.ts";

export interface Late {
  word: string;
  turn: number;
  card: number;
}

/** The notice, while one tap can put it right, and the way to say that a Correct was refused. */
export function useLateCorrect(alias: AliasState) {
  const { game: { turn, phase, turns_begun }, you, explains, mayPutRight, pause, act } = alias;
  const [late, setLate] = useState<Late>();
  const card = late?.turn === turns_begun && explains ? late.card : undefined;
  const isOpen = phase === "open" && turn.hand === card &&
    you.secrets[turn.explainer!] === late?.word;
  const shown = turn.cards[card ?? -1];
  const isInReview = phase === "review" && mayPutRight && shown?.word === late?.word &&
    shown?.team !== turn.team;
  const canMend = late && (isOpen || isInReview);
  useEffect(() => {
    if (late && !canMend) toast(t("late.correct", { word: late.word }));
  }, [late]);
  useEffect(() => {
    if (!canMend && !pause) setLate(undefined);
  }, [canMend, late]);
  const mend = () => isOpen ? act("correct") : act("amend", { card: card! + 1, to: "correct" });
  const notice = canMend && (
    <section class="paper trouble late" role="alert">
      <p>{t("late.correct", { word: late.word })}</p>
      <Button icon="correct" onClick={mend}>{t("late.count")}</Button>
    </section>
  );
  return [notice, setLate] as const;
}
