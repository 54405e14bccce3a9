// What was understood of a list, before it is played or printed.

import { useEffect, useId, useRef, useState } from "preact/hooks";
import { type Choices, type KeptList, MAX_WORD, type Note } from "../../protocol.ts";
import { day, timeOfDay } from "../../text/day.ts";
import { t, tOr } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Switch } from "../../ui/Choices.tsx";
import type { Source } from "./api.ts";
import { Choose } from "./Choose.tsx";
import { correctedWords, type Corrections, withCard } from "./corrections.ts";
import { Grid } from "./Grid.tsx";
import { useReading } from "./useReading.ts";

// The grid says the same.
const SHOWN_IN_THE_GRID = ["columns", "meanings", "group_column"];
const DOUBTS = ["encoding", "whole_lines", "long_words", "no_word", "no_meaning", "long_meanings"];
// What a program calls a file that nobody has named.
const UNNAMED =
  /^(book|mappe|classeur|libro|työkirja|bok|книга|do[ck]ument\w*|документ|untitled|export)\W*\d*$/i;

interface Props {
  source: Source;
  /** For a host who plays too, and mustn't see the words. */
  isCoveredAtFirst: boolean;
  action: string;
  onUse(list: KeptList): unknown;
  onCancel(): void;
}

export function Preview({ source, isCoveredAtFirst, action, onUse, onCancel }: Props) {
  const [choices, setChoices] = useState<Partial<Choices>>({});
  const [corrections, setCorrections] = useState<Corrections>({});
  const [isUncovered, setIsUncovered] = useState(!isCoveredAtFirst);
  const [typedName, setTypedName] = useState<string>();
  const [now] = useState(Date.now() / 1000), nameId = useId();
  const { reading, problem, isCurrent } = useReading(source, choices);
  // Both go by the rows' places, which typing in a pasted list moves.
  useEffect(() => {
    setCorrections({});
    if (choices.rows) setChoices({ ...choices, rows: undefined });
  }, [source]);
  const choose = (next: Partial<Choices>) => {
    const keys = ["layout", "sheet", "encoding"] as const;
    const before = { ...reading?.chosen, ...choices }, after = { ...reading?.chosen, ...next };
    if (keys.some((key) => before[key] !== after[key])) setCorrections({});
    setChoices(next);
  };

  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    // Not while they are typing the list above it.
    if (!(document.activeElement instanceof HTMLTextAreaElement)) {
      section.current?.scrollIntoView({ block: "start" });
    }
  }, [Boolean(reading || problem)]);

  const words = reading ? correctedWords(reading, corrections) : [];
  const meanings = words.filter((entry) => entry.meaning).length;
  const units = new Set(words.flatMap((entry) => entry.groups ?? [])).size;
  const file = source.name.replace(/(.)\.\w{2,5}$/, "$1");
  const name = (UNNAMED.test(file) ? "" : file) || reading?.title ||
    t("own.unnamed", { day: `${day(now)} ${timeOfDay(now)}` });
  return (
    <>
      <section ref={section} class="paper stack preview">
        {problem ? <p class="problem" role="alert">{problem}</p> : (
          <h3 aria-live="polite">
            {reading ? t("settings.words", { n: words.length }) : t("own.reading")}
            {meanings > 0 && <small>{t("own.meanings", { n: meanings })}</small>}
            {units > 0 && <small>{t("own.units.count", { n: units })}</small>}
          </h3>
        )}
        {reading && (
          <>
            {!problem && <Notes notes={reading.notes} isUncovered={isUncovered} />}
            <Switch
              icon="eye"
              label={t("own.uncover")}
              on={isUncovered}
              onChange={setIsUncovered}
            />
            <Grid
              reading={reading}
              choices={choices}
              corrections={corrections}
              isUncovered={isUncovered}
              onChoose={choose}
              onCorrect={(place, card) =>
                setCorrections(withCard(corrections, reading, place, card))}
            />
            <Choose reading={reading} choices={choices} onChange={choose} />
            <div class="field stacked">
              <label for={nameId}>{t("own.name")}</label>
              <input
                id={nameId}
                dir="auto"
                value={typedName ?? name}
                maxLength={MAX_WORD}
                onInput={(event) => setTypedName(event.currentTarget.value)}
              />
            </div>
          </>
        )}
      </section>
      <Button
        look="main"
        disabled={!reading || Boolean(problem) || !isCurrent}
        onClick={() => onUse({ name: typedName?.trim() || name, words })}
      >
        {action}
      </Button>
      <Button look="quiet" onClick={onCancel}>{t("cancel")}</Button>
    </>
  );
}

function Notes({ notes, isUncovered }: { notes: Note[]; isUncovered: boolean }) {
  const shown = notes.filter(({ code }) => !SHOWN_IN_THE_GRID.includes(code));
  return (
    <ul class="notes">
      {shown.map(({ code, n, what, examples }, index) => (
        <li key={index} class={DOUBTS.includes(code) ? "doubt" : ""}>
          {tOr(`note.${code}`, code, { n, what })}
          {isUncovered && examples.length > 0 && (
            <small translate={false}>{examples.join(" · ")}</small>
          )}
        </li>
      ))}
    </ul>
  );
}
