import { useState } from "preact/hooks";
import type { SavedList } from "../../protocol.ts";
import { day, timeOfDay } from "../../text/day.ts";
import { t } from "../../text/t.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Downloads } from "../../ui/Downloads.tsx";
import { complain } from "../../ui/Toast.tsx";
import { askAsHost } from "./api.ts";
import { ListedRow } from "./ListedRow.tsx";

/** With no `onPlay`, a tap offers its downloads. */
export function SavedListRow(
  { list, onPlay, onGone }: { list: SavedList; onPlay?(): void; onGone(): void },
) {
  const [isExporting, setIsExporting] = useState(false);
  const { id, name, words, units, saved_at } = list;
  const exporting = (
    <IconButton
      icon="download"
      label={t("own.export", { name })}
      aria-expanded={isExporting}
      onClick={() => setIsExporting(!isExporting)}
    />
  );
  return (
    <>
      <ListedRow
        icon={onPlay ? "play" : "book"}
        deleting={t("own.forget", { name })}
        question={t("own.forget.sure")}
        extra={exporting}
        onOpen={onPlay ?? (() => setIsExporting(!isExporting))}
        onDelete={() => askAsHost(`host/lists/${id}`, { method: "DELETE" }).then(onGone, complain)}
      >
        <bdi>{name}</bdi>
        <small>
          {t("settings.words", { n: words })}
          {units > 0 && ` · ${t("own.units.count", { n: units })}`}
          {saved_at && ` · ${day(saved_at)} ${timeOfDay(saved_at)}`}
        </small>
      </ListedRow>
      {isExporting && (
        <Downloads
          name={name}
          get={(format) => askAsHost(`host/lists/${id}?format=${format}`)}
        />
      )}
    </>
  );
}
