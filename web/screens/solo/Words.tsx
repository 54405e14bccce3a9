// All that a learner has practised in one language, and when each word is due.

import { useState } from "preact/hooks";
import type { PractisedWord } from "../../protocol.ts";
import { whenDue } from "../../text/day.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Downloads } from "../../ui/Downloads.tsx";
import { complain } from "../../ui/Toast.tsx";
import { askPractice, type Learner } from "./api.ts";
import { Waiting } from "./Frame.tsx";
import { useLoaded } from "./useLoaded.ts";

const AT_ONCE = 200;

export function Words({ learner, onForgotten }: { learner: Learner; onForgotten(): void }) {
  const words = useLoaded("", () => askPractice<PractisedWord[]>(learner, undefined, "/words?"));
  const [shown, setShown] = useState(AT_ONCE), [isAsking, setIsAsking] = useState(false);
  if (!words.value) return <Waiting {...words} />;
  if (isAsking) {
    return (
      <Confirm
        question={t("practice.forget.sure")}
        yes={t("practice.forget")}
        onYes={() => askPractice(learner, { method: "DELETE" }).then(onForgotten, complain)}
        onNo={() => setIsAsking(false)}
      />
    );
  }
  return (
    <>
      <Downloads
        name={`alias-${learner.language}-${learner.speaks}`}
        get={(format) => askPractice(learner, undefined, `/words?format=${format}&`)}
      />
      <ol class="scored">
        {words.value.slice(0, shown).map(({ word, meaning, stage, due }) => (
          <li key={word}>
            <span translate={false}>
              <b lang={learner.language} dir="auto">{word}</b> <bdi>{meaning}</bdi>
            </span>
            <small class={`word-stage ${stage}`}>
              {t(`memory.${stage}`)}
              {stage !== "due" && ` · ${whenDue(due)}`}
            </small>
          </li>
        ))}
      </ol>
      {words.value.length > shown && (
        <Button icon="plus" onClick={() => setShown(shown + AT_ONCE)}>{t("practice.rest")}</Button>
      )}
      <Button look="quiet" icon="bin" onClick={() => setIsAsking(true)}>
        {t("practice.forget")}
      </Button>
    </>
  );
}
