// In spoken play: asking the referee about a word that has ended.

import { useState } from "preact/hooks";
import type { Ruling } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip, Chips } from "../../ui/Choices.tsx";
import { Reason } from "./Reason.tsx";

export function Allowed({ words }: { words: string[] }) {
  const { askReferee } = useRoomState();
  // The game goes on behind this sheet, and mustn't change the question.
  const [offered] = useState([...new Set(words)]);
  const [word, setWord] = useState(offered[0] ?? "");
  const [clue, setClue] = useState("");
  const [answer, setAnswer] = useState<{ word: string; clue: string; ruling?: Ruling }>();
  const ask = async (event: Event) => {
    event.preventDefault();
    setAnswer({ word, clue, ruling: await askReferee({ word, clue }) });
  };
  const ruling = answer?.word === word && answer.clue === clue ? answer.ruling : undefined;
  return (
    <form class="stack" onSubmit={ask}>
      {offered.length
        ? (
          <Chips label={t("allowed.word")}>
            {offered.map((each) => (
              <Chip
                key={each}
                on={each === word}
                onClick={() => setWord(each)}
              >
                {each}
              </Chip>
            ))}
          </Chips>
        )
        : <Field label={t("allowed.word")} value={word} onInput={setWord} />}
      <Field label={t("allowed.said")} value={clue} onInput={setClue} />
      <p class="answer" role="status">
        {ruling ? <Reason ruling={ruling} /> : <span class="hint">{t("allowed.how")}</span>}
      </p>
      <Button type="submit" look="main" disabled={!word.trim() || !clue.trim()}>
        {t("allowed.ask")}
      </Button>
    </form>
  );
}

function Field(
  { label, value, onInput }: { label: string; value: string; onInput(value: string): void },
) {
  return (
    <label>
      {label}
      <input
        dir="auto"
        value={value}
        autocomplete="off"
        autocapitalize="none"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}
