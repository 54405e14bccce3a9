// What was understood of a list. Its words stay covered, since the host may be playing too.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Choices, KeptList, Note, Reading } from "../../protocol.ts";
import { t, tOr } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Switch } from "../../ui/Choices.tsx";
import { readList, type Source } from "./api.ts";
import { Choose } from "./Choose.tsx";

const STILL_MS = 200;
const WORDS_SHOWN = 200;
// The choices below say the same.
const SHOWN_AS_CHOICES = ["columns", "meanings"];

interface Props {
  source: Source;
  onPlay(list: KeptList): void;
  onCancel(): void;
}

export function Preview({ source, onPlay, onCancel }: Props) {
  const [choices, setChoices] = useState<Partial<Choices>>({});
  const [read, setRead] = useState<{ reading?: Reading; problem?: string; of: unknown[] }>();
  const [isUncovered, setIsUncovered] = useState(false);
  useEffect(() => {
    let isLatest = true;
    const of = [source, choices];
    const timer = setTimeout(() =>
      readList(source, choices).then(
        (reading) => isLatest && setRead({ reading, of }),
        // The last good reading stays, so that a wrong choice can be taken back.
        ({ message }) =>
          isLatest &&
          setRead((last) => ({
            reading: last?.of[0] === source ? last.reading : undefined,
            problem: message,
            of,
          })),
      ), STILL_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [source, choices]);

  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    // Not while they are typing the list above it.
    if (!(document.activeElement instanceof HTMLTextAreaElement)) {
      section.current?.scrollIntoView({ block: "nearest" });
    }
  }, [Boolean(read)]);

  const { reading, problem } = read ?? {};
  const isReady = reading && !problem && read?.of[0] === source && read.of[1] === choices;
  const meanings = reading?.words.filter((entry) => entry.meaning).length ?? 0;
  const name = source.name.replace(/(.)\.\w{2,5}$/, "$1");
  return (
    <>
      <section ref={section} class="paper stack preview">
        {problem ? <p class="problem" role="alert">{problem}</p> : (
          <h3 aria-live="polite">
            {reading ? t("settings.words", { n: reading.words.length }) : t("own.reading")}
            {meanings > 0 && <small>{t("own.meanings", { n: meanings })}</small>}
          </h3>
        )}
        {reading && !problem && <Notes notes={reading.notes} isUncovered={isUncovered} />}
        {reading && (
          <Choose
            reading={reading}
            choices={choices}
            isUncovered={isUncovered}
            onChange={setChoices}
          />
        )}
        {reading && (
          <Switch icon="eye" label={t("own.uncover")} on={isUncovered} onChange={setIsUncovered} />
        )}
        {reading && !problem && isUncovered && (
          <ul class="uncovered" translate={false}>
            {reading.words.slice(0, WORDS_SHOWN).map(({ word, meaning }) => (
              <li key={word}>
                <b>
                  <bdi>{word}</bdi>
                </b>{" "}
                <bdi>{meaning}</bdi>
              </li>
            ))}
            {reading.words.length > WORDS_SHOWN && (
              <li>{t("join.others", { n: reading.words.length - WORDS_SHOWN })}</li>
            )}
          </ul>
        )}
      </section>
      <Button
        look="main"
        disabled={!isReady}
        onClick={() => onPlay({ name, words: reading!.words })}
      >
        {t("own.play")}
      </Button>
      <Button look="quiet" onClick={onCancel}>{t("cancel")}</Button>
    </>
  );
}

function Notes({ notes, isUncovered }: { notes: Note[]; isUncovered: boolean }) {
  return (
    <ul class="notes">
      {notes.filter(({ code }) => !SHOWN_AS_CHOICES.includes(code)).map((
        { code, n, what, examples },
        index,
      ) => (
        <li key={index}>
          {tOr(`note.${code}`, code, { n, what })}
          {isUncovered && examples.length > 0 && (
            <small translate={false}>{examples.join(" · ")}</small>
          )}
        </li>
      ))}
    </ul>
  );
}
