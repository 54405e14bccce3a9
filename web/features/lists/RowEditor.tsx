import { useEffect, useId, useRef, useState } from "preact/hooks";
import { type ListWord, MAX_MEANING, MAX_WORD, type ShownRow } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip, Chips } from "../../ui/Choices.tsx";

const KINDS = ["card", "heading", "header", "noise"] as const;

interface Props {
  row: ShownRow;
  /** Unless the words are covered. */
  card: ListWord | undefined;
  onKind(kind: ShownRow["kind"]): void;
  onCorrect(card: ListWord): void;
  onClose(): void;
}

/** Says what one row of the preview is, and corrects its card. */
export function RowEditor({ row, card, onKind, onCorrect, onClose }: Props) {
  const [typed, setTyped] = useState<Partial<ListWord>>({}), id = useId();
  const { word = "", meaning = "" } = { ...card, ...typed };
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => form.current?.scrollIntoView({ block: "nearest" }), []);
  const save = (event: Event) => {
    event.preventDefault();
    onCorrect({ word: word.trim(), meaning: meaning.trim() });
    onClose();
  };
  const field = (key: "word" | "meaning", value: string, most: number) => (
    <div class="field stacked">
      <label for={id + key}>{t(`own.card.${key}`)}</label>
      <input
        id={id + key}
        dir="auto"
        value={value}
        maxLength={most}
        autocapitalize="none"
        onInput={(event) => setTyped({ ...typed, [key]: event.currentTarget.value })}
      />
    </div>
  );
  return (
    <form ref={form} class="stack row-editor" onSubmit={save}>
      <Chips label={t("own.row", { n: row.place + 1 })}>
        {KINDS.map((kind) => (
          <Chip
            key={kind}
            on={kind === row.kind}
            onClick={() => {
              onKind(kind);
              onClose();
            }}
          >
            {t(`own.kind.${kind}`)}
          </Chip>
        ))}
      </Chips>
      {card && row.kind === "card" && (
        <>
          {field("word", word, MAX_WORD)}
          {field("meaning", meaning, MAX_MEANING)}
          {word.length > MAX_WORD && (
            <p class="problem">{t("refusal.long_card", { n: MAX_WORD })}</p>
          )}
          <Button type="submit" icon="correct" disabled={!word.trim() || word.length > MAX_WORD}>
            {t("own.card.save")}
          </Button>
        </>
      )}
    </form>
  );
}
