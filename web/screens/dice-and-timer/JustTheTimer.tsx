// A sand timer and nothing else, for those who own the box.

import { useState } from "preact/hooks";
import { Hourglass } from "../../features/board/SandTimer.tsx";
import { BY_THE_BOX, MAX_TURN_SECONDS } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Stepper } from "../../ui/Choices.tsx";
import { TimeUp, useCountdown } from "./Countdown.tsx";
import { Page } from "../../features/show/Page.tsx";

export function JustTheTimer() {
  const [total, setTotal] = useState<number>(BY_THE_BOX.classic.turn_seconds);
  const { glass, turn, switchOver } = useCountdown(total);
  const isUnderWay = glass.left > 0 && glass.left < total;
  return (
    <Page look="dice-and-timer" title={t("just.timer")}>
      <div class="roomless">
        <Hourglass {...glass} />
        <TimeUp left={glass.left} />
      </div>
      <div class="stack">
        <Stepper
          label={t("rules.seconds")}
          value={total}
          step={15}
          most={MAX_TURN_SECONDS}
          onChange={setTotal}
        />
        <Button
          icon={glass.isRunning ? "pause" : "play"}
          disabled={!isUnderWay}
          onClick={switchOver}
        >
          {t(glass.isRunning || !isUnderWay ? "pause" : "pause.resume")}
        </Button>
        <Button look="main tall" icon="timer" onClick={turn}>{t("ready.go")}</Button>
      </div>
    </Page>
  );
}
