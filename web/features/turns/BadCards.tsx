// The sheet in which anyone marks a card of the last turn as wrong, too easy or too hard.

import { useEffect, useState } from "preact/hooks";
import { CARD_FAULTS, type MarkableCard } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { askRoom } from "../../transport/api.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip } from "../../ui/Choices.tsx";
import { complain } from "../../ui/Toast.tsx";
import { post } from "../keys/api.ts";

export function BadCards() {
  const { room: { code, settings }, show, visited } = useRoomState();
  const path = visited ? `marks?table=${visited}` : "marks";
  const [cards, setCards] = useState<MarkableCard[]>();
  useEffect(() => {
    askRoom<MarkableCard[]>(code, path).then(setCards, (error) => {
      complain(error);
      show(null);
    });
  }, []);
  if (!cards) return <p class="loading" role="status">{t("loading")}</p>;
  const mark = async (word: string, fault: MarkableCard["fault"]) => {
    const now = await askRoom<MarkableCard[]>(code, path, post({ word, fault }));
    // With the others' marks, but the rows stay as they are if the game has moved on.
    setCards((old) => old!.map((card) => now.find((each) => each.word === card.word) ?? card));
  };
  return (
    <>
      <p class="hint">{t(cards.length ? "fault.how" : "fault.none")}</p>
      <ul class="marked-cards">
        {cards.map(({ word, level, fault }) => (
          <li key={word}>
            <p>
              <bdi translate={false} lang={settings.language}>{word}</bdi>
              <small>{t(`level.${level}`)}</small>
            </p>
            <div class="chips" role="group" aria-label={word}>
              {CARD_FAULTS.map((each) => (
                <Chip
                  key={each}
                  on={each === fault}
                  onClick={() => mark(word, each === fault ? null : each).catch(complain)}
                >
                  {t(`fault.${each}`)}
                </Chip>
              ))}
            </div>
          </li>
        ))}
      </ul>
      <Button look="main" onClick={() => show(null)}>{t("settings.done")}</Button>
    </>
  );
}
