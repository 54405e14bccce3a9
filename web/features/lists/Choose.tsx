// Putting right how a list was read.

import { type Choices, CODE_PAGES, LAYOUTS, type Reading } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Switch } from "../../ui/Choices.tsx";
import { Select } from "../../ui/Select.tsx";

interface Props {
  reading: Reading;
  choices: Partial<Choices>;
  isUncovered: boolean;
  onChange(choices: Partial<Choices>): void;
}

export function Choose({ reading, choices, isUncovered, onChange }: Props) {
  const { words, meanings, header, layout } = { ...reading.chosen, ...choices };
  const columns = reading.columns.map(({ number, name, example }) =>
    [
      number,
      [t("own.column", { n: number }), name || (isUncovered && example)].filter(Boolean).join(": "),
    ] as const
  );
  const guessed = reading.notes.find((note) => note.code === "encoding")?.what;
  const encoding = choices.encoding ?? guessed;
  const sheet = choices.sheet ?? reading.notes.find((note) => note.code === "sheet")?.n;
  const change = (more: Partial<Choices>) => onChange({ ...choices, ...more });
  return (
    <>
      {reading.sheets.length > 1 && (
        <Select
          label={t("own.sheet")}
          value={sheet}
          options={reading.sheets.map((name, index) => [index + 1, name])}
          onChange={(sheet) => onChange({ sheet })}
        />
      )}
      {columns.length > 1 && (
        <>
          <Select
            label={t("own.words")}
            value={words}
            options={columns}
            onChange={(to) => change({ words: to, meanings: to === meanings ? words : meanings })}
          />
          <Select
            label={t("own.meaning")}
            value={meanings}
            options={[[0, t("own.none")], ...columns.filter(([n]) => n !== words)]}
            onChange={(meanings) => change({ meanings })}
          />
        </>
      )}
      <details>
        <summary>{t("own.wrong")}</summary>
        <Select
          label={t("own.layout")}
          value={layout}
          options={LAYOUTS.map((each) => [each, t(`own.layout.${each}`)])}
          onChange={(layout) =>
            onChange({ layout, encoding: choices.encoding, sheet: choices.sheet })}
        />
        {encoding && (
          <Select
            label={t("own.encoding")}
            value={encoding}
            options={[...new Set([encoding, ...CODE_PAGES])].map((each) => [each, each])}
            onChange={(encoding) => change({ encoding })}
          />
        )}
        <Switch
          label={t("own.header")}
          on={Boolean(header)}
          onChange={(header) => change({ header })}
        />
      </details>
    </>
  );
}
