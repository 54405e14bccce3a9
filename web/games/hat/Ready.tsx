import { SandTimer } from "../../features/board/SandTimer.tsx";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Notice, useRule } from "./Notice.tsx";
import { useHat } from "./state.ts";
import { UndoButton } from "./TurnTools.tsx";

export function Ready({ onTake }: { onTake(): void }) {
  const { room, game, mine, guessers, names, rules, roundTitle, explains, isShared, act } =
    useHat();
  const { turn } = game, rule = useRule();
  const guesses = mine.length > 0 && guessers.length === mine.length;
  const own = isShared ? "ready.shared" : "ready.you";
  const turnTimer = () => {
    onTake();
    act("ready");
  };
  return (
    <>
      {!game.short && (
        <Notice>
          <h1>{t(explains ? own : guesses ? "ready.guesser" : "turn.explains", names)}</h1>
          <p class="round-rule">
            <b>{roundTitle}</b> {rule}
          </p>
          {turn.is_carried && <p class="hint">{t("hat.carried", names)}</p>}
          {turn.timer.left < rules.turn_seconds && (
            <SandTimer timer={turn.timer} total={rules.turn_seconds} />
          )}
          {room.settings.learning && <p class="hint">{t("lesson.how")}</p>}
          {!explains && <p class="hint">{t("ready.wait", names)}</p>}
        </Notice>
      )}
      <footer class="actions">
        <UndoButton />
        {explains && !game.short && (
          <Button look="main" icon="timer" onClick={turnTimer}>{t("ready.go")}</Button>
        )}
      </footer>
    </>
  );
}
