// The choices about a list that its grid can't show.

import { type Choices, CODE_PAGES, LAYOUTS, type Reading } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Select } from "../../ui/Select.tsx";

interface Props {
  reading: Reading;
  choices: Partial<Choices>;
  onChange(choices: Partial<Choices>): void;
}

export function Choose({ reading, choices, onChange }: Props) {
  const note = (code: string) => reading.notes.find((each) => each.code === code);
  const encoding = choices.encoding ?? note("encoding")?.what;
  return (
    <>
      {reading.sheets.length > 1 && (
        <Select
          label={t("own.sheet")}
          value={choices.sheet ?? note("sheet")?.n ?? 0}
          options={[t("own.sheet.all"), ...reading.sheets].map((name, index) => [index, name])}
          onChange={(sheet) => onChange({ sheet })}
        />
      )}
      <details>
        <summary>{t("own.wrong")}</summary>
        <Select
          label={t("own.layout")}
          value={choices.layout ?? reading.chosen.layout}
          options={LAYOUTS.map((each) => [each, t(`own.layout.${each}`)])}
          onChange={(layout) =>
            onChange({ layout, encoding: choices.encoding, sheet: choices.sheet })}
        />
        {encoding && (
          <Select
            label={t("own.encoding")}
            value={encoding}
            options={[...new Set([encoding, ...CODE_PAGES])].map((each) => [each, each])}
            onChange={(encoding) => onChange({ ...choices, encoding })}
          />
        )}
      </details>
    </>
  );
}
