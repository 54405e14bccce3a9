import { useState } from "preact/hooks";
import { Transcript, TranscriptButton } from "../../features/chat/Transcript.tsx";
import type { ClassicOverturn, ClassicStolenView } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { WhoGotIt } from "./Explaining.tsx";
import { Outcome } from "./Outcome.tsx";
import { useAlias } from "./state.ts";

/** A stealing round's last word, and the ways to put it right until the next one ends. */
export function Stolen({ card, explainer, objector }: ClassicStolenView) {
  const { you, mine, pause, isScreen, nameOf, act } = useAlias();
  const [isChanging, setIsChanging] = useState(false);
  const mayChange = you.host || (you.players.includes(explainer ?? "") && !objector && !pause);
  const overturn = async (result: Omit<ClassicOverturn, "by">) =>
    await act("overturn", result, you.host ? null : explainer) && setIsChanging(false);
  return (
    <div class={objector ? "last-word paper disputed" : "last-word paper"} role="status">
      <p>
        <Outcome card={card} />{" "}
        {objector && <strong>{t("dice.last.objects", { objector: nameOf(objector) })}</strong>}{" "}
        {objector && !you.host && t("dice.last.hostSettles")}
      </p>
      {!mayChange && !isScreen && <TranscriptButton title={card.word ?? ""} lines={card.talk} />}
      {objector && you.host && (
        <Button
          icon="correct"
          onClick={() => overturn({ to: card.mark!, team: card.team })}
        >
          {t("dice.uphold")}
        </Button>
      )}
      {mayChange
        ? <Button icon="undo" onClick={() => setIsChanging(true)}>{t("dice.change")}</Button>
        : mine[0] && !objector && !pause && (
          <Button onClick={() => act("dispute", {}, mine[0]!.id)}>{t("dice.object")}</Button>
        )}
      {isChanging && (
        <Sheet title={card.word ?? ""} onClose={() => setIsChanging(false)}>
          <Transcript lines={card.talk} />
          <WhoGotIt onTeam={(team) => overturn({ to: "correct", team })} />
          <div class="pair">
            <Button icon="mistake" onClick={() => overturn({ to: "mistake" })}>
              {t("card.mistake")}
            </Button>
            <Button icon="skip" onClick={() => overturn({ to: "skip" })}>{t("card.skip")}</Button>
          </div>
        </Sheet>
      )}
    </div>
  );
}
