import { useState } from "preact/hooks";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";

/** Of a word that is out of play: in this device's languages, or on the television in all. */
export function Meaning({ word }: { word: string | null }) {
  const { meanings, mine } = useRoomState();
  const known = Object.entries(Object.hasOwn(meanings, word ?? "") ? meanings[word!]! : {});
  const own = known.filter(([code]) =>
    !mine.length || mine.some(({ language }) => language === code)
  );
  const text = [...new Set(own.map(([, meaning]) => meaning))].join(" · ");
  return text ? <bdi class="meaning" translate={false}>{text}</bdi> : null;
}

/** The explainer's look at what the word means, and at the answers that count. Key it by the word. */
export function Peek() {
  const { you, mine } = useRoomState();
  const [isOpen, setIsOpen] = useState(false);
  const isOwn = ([code]: [string, unknown]) =>
    Number(mine.some(({ language }) => language === code));
  const answers = Object.entries(you.peek).sort((a, b) => isOwn(b) - isOwn(a)).map(([, words]) =>
    words.join(", ")
  );
  if (!answers.length) return null;
  return (
    <Button
      look="peek"
      icon="eye"
      aria-expanded={isOpen}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => setIsOpen(!isOpen)}
    >
      {isOpen ? <bdi translate={false}>{[...new Set(answers)].join(" · ")}</bdi> : t("lesson.peek")}
    </Button>
  );
}
