// What was typed or overheard about a word that has ended.

import { useState } from "preact/hooks";
import type { TalkLine } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { Reason } from "./Reason.tsx";

export function Transcript({ lines }: { lines: TalkLine[] }) {
  const { nameOf } = useRoomState();
  if (!lines.length) return null;
  return (
    <ul class="transcript" aria-label={t("talk.all")}>
      {lines.map(({ number, by, text, is_clue, ruling, near, correct, flagged }) => (
        <li
          key={number}
          class={flagged
            ? "clue doubt"
            : is_clue
            ? `clue ${ruling?.verdict ?? ""}`
            : `guess ${correct ? "right" : near ? "near" : ""}`}
        >
          {flagged
            ? <span>{`${t("voice.heard")} `}</span>
            : !is_clue && <span class="by">{nameOf(by)}</span>}
          <bdi translate={false}>{text}</bdi>
          {ruling && <Reason ruling={ruling} isFlag={flagged} />}
        </li>
      ))}
    </ul>
  );
}

/** The foul that ended the word, or else its last doubt. */
export function Objection({ lines }: { lines: TalkLine[] }) {
  const line = lines.filter((line) => line.ruling).pop();
  if (!line) return null;
  return (
    <>
      {line.flagged && `${t("voice.heard")} ${t("quoted", { word: line.text })} `}
      <Reason ruling={line.ruling!} isFlag={line.flagged} />
    </>
  );
}

export function TranscriptButton({ title, lines }: { title: string; lines: TalkLine[] }) {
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
