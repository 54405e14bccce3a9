import { t } from "../../text/t.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { Source } from "./api.ts";

interface Props {
  source: Source | undefined;
  onSource(source: Source | undefined): void;
}

/** Takes a list that is pasted, or a file. */
export function ListInput({ source, onSource }: Props) {
  const paste = (pasted: string) =>
    onSource(pasted.trim() ? { name: "", data: new Blob([pasted]), pasted } : undefined);
  const pick = (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (file) onSource({ name: file.name, data: file });
    // So that the same file can be picked again, once mended.
    input.value = "";
  };
  return (
    <>
      <textarea
        dir="auto"
        rows={3}
        aria-label={t("own.paste")}
        placeholder={t("own.paste.how")}
        value={source?.pasted ?? ""}
        spellcheck={false}
        onInput={(event) => paste(event.currentTarget.value)}
      />
      <label class="button">
        <Icon name="plus" />
        {t("own.file")}
        <input type="file" class="unseen" onChange={(event) => pick(event.currentTarget)} />
      </label>
    </>
  );
}
