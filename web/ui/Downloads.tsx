import { save } from "../device/save.ts";
import { t } from "../text/t.ts";
import { Button } from "./Button.tsx";
import { complain } from "./Toast.tsx";

const FORMATS = [["xlsx", "xlsx"], ["anki", "txt"]] as const;

/** A button for each format in which the server gives words. */
export function Downloads({ name, get }: { name: string; get(format: string): Promise<Blob> }) {
  return (
    <>
      {FORMATS.map(([format, ending]) => (
        <Button
          key={format}
          icon="download"
          onClick={() => get(format).then((file) => save(`${name}.${ending}`, file), complain)}
        >
          {t(`download.${format}`)}
        </Button>
      ))}
    </>
  );
}
