import { useState } from "preact/hooks";
import { SandTimer } from "../../features/board/SandTimer.tsx";
import { Peek } from "../../features/lesson/Meaning.tsx";
import { Card, type Mark } from "../../features/turns/Card.tsx";
import { Tally } from "../../features/turns/Tally.tsx";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { useHat } from "./state.ts";
import { UndoButton } from "./TurnTools.tsx";

/** The explainer's own screen, with the slip. */
export function Explaining({ takesTaps }: { takesTaps: boolean }) {
  const { game, you, rules, moment, points, roundTitle, isLive, act } = useHat();
  const { turn } = game, word = you.secrets[turn.explainer!] ?? "";
  // The slip is stamped at once, without waiting for the server.
  const [sent, setSent] = useState<{ moment: number; how: Mark }>();
  const mark = async (how: Mark) => {
    if (sent?.moment === moment) return;
    setSent({ moment, how });
    if (!await act(how)) setSent(undefined);
  };
  return (
    <div class="explaining">
      <header>
        <SandTimer timer={turn.timer} total={rules.turn_seconds} />
        {game.undo === "word" && <UndoButton isBrief />}
        <Tally steps={points} />
      </header>
      <Card
        key={moment}
        word={word}
        picture={you.picture}
        stamp={sent?.moment === moment ? sent.how : undefined}
        onSwipe={takesTaps && isLive ? mark : undefined}
      />
      <footer class="actions marks">
        <Peek key={word} />
        <p class="hint strong">
          {turn.again ? t("card.again") : `${roundTitle} · ${t("hat.count", { n: game.left })}`}
        </p>
        <div class="pair">
          <Button icon="mistake" onClick={() => mark("mistake")}>{t("card.mistake")}</Button>
          <Button icon="skip" onClick={() => mark("skip")}>{t("card.skip")}</Button>
        </div>
        <Button look="main tall" icon="correct" onClick={() => mark("correct")}>
          {t("card.correct")}
        </Button>
      </footer>
    </div>
  );
}
