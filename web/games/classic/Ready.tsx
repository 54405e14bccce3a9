import { SandTimer } from "../../features/board/SandTimer.tsx";
import { MicrophoneSwitch } from "../../features/voice/Switches.tsx";
import { useIsSpeaker } from "../../features/voice/voice.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "./Notice.tsx";
import { LastStealingRound } from "./Played.tsx";
import { useAlias } from "./state.ts";
import { UndoButton } from "./TurnTools.tsx";
import { WhoIsNext } from "./WhoIsNext.tsx";

export function Ready({ onTake }: { onTake(): void }) {
  const { room, typed, game, mine, guessers, names, rules, explains, isShared, act } = useAlias();
  const { turn } = game, speaks = useIsSpeaker(room.code);
  if (game.short) {
    return (
      <footer class="actions">
        <UndoButton />
      </footer>
    );
  }
  const guesses = mine.length > 0 && guessers.length === mine.length;
  const heading = explains
    ? (isShared ? "ready.shared" : "ready.you")
    : guesses
    ? "ready.guesser"
    : "turn.explains";
  const hasPictures = mine.some(({ id, cards }) => id === turn.explainer && cards === "pictures");
  const how = hasPictures
    ? "ready.how.picture"
    : typed && !speaks
    ? "ready.how.typed"
    : "ready.how";
  const liberties = (["free_skips", "foreign_languages"] as const).filter((rule) => rules[rule])
    .map((rule) => t(`rules.${rule}`));
  const turnTimer = () => {
    onTake();
    act("ready");
  };
  return (
    <>
      <Notice>
        <h1>{t(heading, names)}</h1>
        <p>
          {explains ? t(how, { n: turn.number! }) : t("ready.wait", names)}
        </p>
        {turn.timer && turn.timer.left < rules.turn_seconds && (
          <SandTimer timer={turn.timer} total={rules.turn_seconds} />
        )}
        {explains && liberties.length > 0 && <p class="hint">{liberties.join(" · ")}</p>}
        {room.settings.learning && <p class="hint">{t("lesson.how")}</p>}
        <WhoIsNext />
      </Notice>
      <LastStealingRound />
      <footer class="actions">
        <UndoButton />
        {!IS_POCKET && !speaks && (typed ? explains || guesses : explains && isSecureContext) && (
          <div class={typed ? "paper voice-switch" : "paper voice-switch spare"}>
            <MicrophoneSwitch />
          </div>
        )}
        {explains && <Button look="main" icon="timer" onClick={turnTimer}>{t("ready.go")}</Button>}
      </footer>
    </>
  );
}
