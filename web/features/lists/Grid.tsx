// A list's rows and columns as they were understood. A tap on either puts it right.

import { useState } from "preact/hooks";
import type { Choices, ListWord, Reading, ShownRow } from "../../protocol.ts";
import { t, tOr } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip, Chips } from "../../ui/Choices.tsx";
import { cardAt, type Corrections } from "./corrections.ts";
import { RowEditor } from "./RowEditor.tsx";

const ROLES = ["words", "meanings", "groups"] as const;
const ROWS_AT_FIRST = 40, MORE_ROWS = 200, COVER = "•••";

type Role = typeof ROLES[number] | "unused";

interface Props {
  reading: Reading;
  choices: Partial<Choices>;
  corrections: Corrections;
  isUncovered: boolean;
  onChoose(choices: Partial<Choices>): void;
  onCorrect(place: number, card: ListWord): void;
}

export function Grid({ reading, choices, corrections, isUncovered, onChoose, onCorrect }: Props) {
  const [most, setMost] = useState(ROWS_AT_FIRST);
  const [open, setOpen] = useState<{ column?: number; place?: number }>({});
  const { chosen, columns } = reading;
  const roleOf = (column: number): Role =>
    ROLES.find((role) => chosen[role] === column) ?? "unused";
  const give = (column: number, role: Role) => {
    const next = { words: chosen.words, meanings: chosen.meanings, groups: chosen.groups };
    const old = roleOf(column);
    // The words and the meanings change places, since a list must have words.
    const isSwap = old === "words" || (role === "words" && old === "meanings");
    if (old !== "unused") next[old] = isSwap && role !== "unused" ? next[role] : 0;
    if (role !== "unused") next[role] = column;
    next.words ||= columns.find(({ number }) => number !== column)!.number;
    for (const other of ["meanings", "groups"] as const) {
      if (next[other] === next.words) next[other] = 0;
    }
    onChoose({ ...choices, ...next });
    setOpen({});
  };
  const textOf = (row: ShownRow, at: number): string => {
    const role = roleOf(columns[at]!.number), card = cardAt(reading, corrections, row);
    const isShown = row.kind === "card" && (role === "words" || role === "meanings");
    const text = isShown ? (role === "words" ? card.word : card.meaning ?? "") : row.cells[at]!;
    return text && !isUncovered && row.kind !== "header" ? COVER : text;
  };
  const rows = reading.rows.filter((row, at) => at < most || row.doubt);
  const edited = reading.rows.find(({ place }) => place === open.place);
  return (
    <>
      <p class="hint">{t("own.grid.how")}</p>
      {open.column !== undefined && (
        <Chips label={t("own.column.holds", { n: open.column })}>
          {[...ROLES, "unused" as const].map((role) => (
            <Chip
              key={role}
              on={role === roleOf(open.column!)}
              onClick={() => give(open.column!, role)}
            >
              {t(`own.role.${role}`)}
            </Chip>
          ))}
        </Chips>
      )}
      <div class="list-grid">
        <table>
          <thead>
            <tr>
              <td />
              {columns.map(({ number, name }) => (
                <th key={number} scope="col">
                  <Button
                    look="chip"
                    aria-label={`${t("own.column", { n: number })}: ${
                      t(`own.role.${roleOf(number)}`)
                    }`}
                    aria-expanded={open.column === number}
                    disabled={columns.length < 2}
                    onClick={() => setOpen(open.column === number ? {} : { column: number })}
                  >
                    {t(`own.role.${roleOf(number)}`)}
                  </Button>
                  {!reading.rows.some(({ kind }) => kind === "header") && <small>{name}</small>}
                </th>
              ))}
            </tr>
          </thead>
          <tbody translate={false}>
            {rows.map((row) => {
              const doubt = corrections[row.place] ? null : row.doubt;
              const isLeftOut = row.kind === "card" && row.card === null && doubt;
              return (
                <tr
                  key={row.place}
                  class={`is-${isLeftOut ? "noise" : row.kind} ${doubt ? "doubt" : ""}`}
                  title={doubt ? tOr(`note.${doubt}`, doubt, { n: 1 }) : undefined}
                  onClick={() => setOpen({ place: row.place })}
                >
                  <th scope="row">
                    <button type="button" aria-label={t("own.row", { n: row.place + 1 })}>
                      {row.place + 1}
                      {doubt && "!"}
                    </button>
                  </th>
                  {row.kind === "heading"
                    ? (
                      <td colSpan={columns.length} dir="auto">
                        {isUncovered ? row.cells.join(" ") : COVER}
                      </td>
                    )
                    : columns.map(({ number }, at) => (
                      <td key={number} data-role={roleOf(number)} dir="auto">{textOf(row, at)}</td>
                    ))}
                </tr>
              );
            })}
          </tbody>
        </table>
        {rows.length < reading.rows.length && (
          <Button
            look="quiet"
            icon="plus"
            onClick={() => setMost(most + MORE_ROWS)}
          >
            {t("own.rows.more")}
          </Button>
        )}
      </div>
      {edited && (
        <RowEditor
          key={edited.place}
          row={edited}
          card={isUncovered ? cardAt(reading, corrections, edited) : undefined}
          onKind={(kind) =>
            onChoose({ ...choices, rows: { ...choices.rows, [edited.place]: kind } })}
          onCorrect={(card) => onCorrect(edited.place, card)}
          onClose={() => setOpen({})}
        />
      )}
    </>
  );
}
