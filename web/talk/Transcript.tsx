// What was typed about a word that has ended.

import { useState } from "preact/hooks";
import type { Line } from "../protocol.ts";
import { useHere } from "../room/here.ts";
import { t } from "../text/t.ts";
import { IconButton } from "../ui/Button.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { Reason } from "./Reason.tsx";

export function Transcript({ lines }: { lines: Line[] }) {
  const { nameOf } = useHere();
  if (!lines.length) return null;
  return (
    <ul class="transcript" aria-label={t("talk.all")}>
      {lines.map(({ number, by, text, is_clue, ruling, near, correct }) => (
        <li
          key={number}
          class={is_clue
            ? `clue ${ruling?.verdict ?? ""}`
            : `guess ${correct ? "right" : near ? "near" : ""}`}
        >
          {!is_clue && <span class="by">{nameOf(by)}</span>}
          <bdi translate={false}>{text}</bdi>
          {ruling && <Reason ruling={ruling} />}
        </li>
      ))}
    </ul>
  );
}

/** The foul that ended the word, or else its last doubt. */
export function Objection({ lines }: { lines: Line[] }) {
  const ruling = lines.flatMap((line) => line.ruling ?? []).pop();
  return ruling ? <Reason ruling={ruling} /> : null;
}

export function TranscriptButton({ title, lines }: { title: string; lines: Line[] }) {
  const [isOpen, setIsOpen] = useState(false);
  if (!lines.length) return null;
  return (
    <>
      <IconButton look="" icon="whistle" label={t("talk.all")} onClick={() => setIsOpen(true)} />
      {isOpen && (
        <Sheet title={title} onClose={() => setIsOpen(false)}>
          <Transcript lines={lines} />
        </Sheet>
      )}
    </>
  );
}
