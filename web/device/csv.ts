// Files that spreadsheets and Anki open.

import { save } from "./save.ts";

/** A spreadsheet would run a cell that begins like a formula. The apostrophe makes it text. */
function cell(text: string): string {
  const guarded = /^\s*[=+@\uff1d\uff0b\uff20\uff0d-]|^[\t\r]/.test(text) ? `'${text}` : text;
  return `"${guarded.replaceAll('"', '""')}"`;
}

/** With a byte-order mark, without which Excel garbles every accent. */
export function csv(rows: string[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

export function download(name: string, rows: string[][]): void {
  save(`${name}.csv`, new Blob([csv(rows)], { type: "text/csv" }));
}
