import { t } from "../../text/t.ts";
import { useDice } from "./state.ts";

/** This round's words so far, and the best that nobody found in the one before. */
export function Words() {
  const { found, missed, phase } = useDice().game;
  return (
    <div class={found.length && phase !== "finished" ? "words begun" : "words"}>
      {phase !== "finished" && <Group look="found" label={t("dice.found")} words={found} />}
      <Group
        look="missed"
        label={t(phase === "finished" ? "dice.missed" : "dice.missed.before")}
        words={missed}
      />
    </div>
  );
}

function Group({ look, label, words }: { look: string; label: string; words: string[] }) {
  if (!words.length) return null;
  return (
    <div class={look}>
      <b>{label}</b>
      <ul class="played" aria-label={label}>
        {words.map((word) => <li key={word} translate={false}>{word}</li>)}
      </ul>
    </div>
  );
}
