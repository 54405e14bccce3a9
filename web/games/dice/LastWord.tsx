import { useState } from "preact/hooks";
import { Objection, Transcript, TranscriptButton } from "../../features/chat/Transcript.tsx";
import type { DiceAmend, DiceResult } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { Fits, Guessers } from "./Explaining.tsx";
import { useDice } from "./state.ts";
import { discName, endingOf, namesIn } from "./told.ts";

/** How the last word ended, and the ways to put that right until the next one ends. */
export function LastWord() {
  const {
    typed,
    game: { last },
    you,
    mine,
    pause,
    isScreen,
    mayPutRight,
    nameOf,
    act,
    show,
  } = useDice();
  const [isChanging, setIsChanging] = useState(false);
  if (!last) return null;
  const names = namesIn(last, nameOf);
  const isForTheTable = last.disputed && !last.objector;
  const mayChange = you.host ||
    (mayPutRight && you.players.includes(last.explainer) && !last.disputed && !pause);
  const objector = last.disputed || pause ? undefined : mine[0];
  const mayClaimDisc = last.talk.some((line) => line.correct) && last.disc && last.guesser &&
    !last.fits && !last.disputed && !pause && you.players.includes(last.explainer);
  return (
    <div
      class={last.disputed ? "last-word paper disputed" : "last-word paper"}
      aria-live={last.disputed ? "polite" : "off"}
    >
      <p>
        {endingOf(last, nameOf)} <Objection lines={last.talk} />{" "}
        {last.objector && <strong>{t("dice.last.objects", names)}</strong>}{" "}
        {last.disputed && !you.host && t("dice.last.hostSettles")}
      </p>
      {mayClaimDisc && (
        <Button
          onClick={() => act("fits", { by: last.explainer })}
        >
          {t("dice.fits", { disc: discName(last.disc!) })}
        </Button>
      )}
      {!isScreen && (typed
        ? (!mayChange || isForTheTable) && (
          <TranscriptButton title={t("dice.change.title", names)} lines={last.talk} />
        )
        : (
          <IconButton
            look=""
            icon="whistle"
            label={t("allowed")}
            onClick={() => show("allowed")}
          />
        ))}
      {last.disputed && you.host && (
        <Button
          icon="correct"
          onClick={() => act("uphold", { by: null })}
        >
          {t(isForTheTable ? "dice.accept" : "dice.uphold")}
        </Button>
      )}
      {isForTheTable
        ? you.host && (
          <Button
            icon="mistake"
            onClick={() => act("amend", { by: null, to: "skip" })}
          >
            {t("dice.reject")}
          </Button>
        )
        : mayChange
        ? <Button icon="undo" onClick={() => setIsChanging(true)}>{t("dice.change")}</Button>
        : objector && (
          <Button onClick={() => act("dispute", { by: objector.id })}>{t("dice.object")}</Button>
        )}
      {isChanging && (
        <Change
          last={last}
          title={t("dice.change.title", names)}
          onClose={() => setIsChanging(false)}
        />
      )}
    </div>
  );
}

function Change({ last, title, onClose }: { last: DiceResult; title: string; onClose(): void }) {
  const { pieces, you, act } = useDice();
  const [fits, setFits] = useState(last.fits);
  const amend = (result: Omit<DiceAmend, "by">) =>
    act("amend", { by: you.host ? null : last.explainer, ...result });
  const settle = async (result: Omit<DiceAmend, "by">) => await amend(result) && onClose();
  const switchFits = (fits: boolean) => {
    setFits(fits);
    if (last.guesser) settle({ to: "correct", player: last.guesser, fits });
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <Transcript lines={last.talk} />
      <Fits disc={last.disc} fits={fits} onFits={switchFits} />
      <p class="ask">{t("card.who")}</p>
      <Guessers
        guessers={pieces.filter(({ id: player }) => player !== last.explainer)}
        onGuessed={(player) => settle({ to: "correct", player, fits })}
      />
      <div class="pair">
        <Button icon="mistake" onClick={() => settle({ to: "mistake" })}>
          {t("card.mistake")}
        </Button>
        <Button icon="skip" onClick={() => settle({ to: "skip" })}>{t("card.giveUp")}</Button>
      </div>
    </Sheet>
  );
}
