// What is being downloaded, and how far it has come.

import { languageOf, type Part } from "../../engine/packs.ts";
import { languageName } from "../../text/language.ts";
import { language, t, tOr } from "../../text/t.ts";
import { engine } from "../../transport/engine.ts";
import { IconButton } from "../../ui/Button.tsx";
import { bytesMissing, cancel, downloads, megabytes } from "./downloads.ts";
import { usePocket } from "./usePocket.ts";

export function nameOf(part: Part): string {
  const code = languageOf(part);
  if (code) return t("pocket.part.computer", { language: languageName(code, language()) });
  return tOr(`pocket.part.${part}`, "") || languageName(part, language());
}

/** " (5.8 MB)", for a button that will download it. */
export function SizeOf({ part }: { part: Part }) {
  usePocket();
  const bytes = bytesMissing(part);
  return bytes
    ? (
      <>
        {" "}
        <span class="size">({t("pocket.size", { n: megabytes(bytes) })})</span>
      </>
    )
    : null;
}

export function Progress({ only }: { only?: Part }) {
  usePocket();
  if (engine.failure) return null;
  return (
    <>
      {[...downloads].filter(([part]) => part === (only ?? part)).map(
        ([part, { size, trouble }]) => {
          const left = bytesMissing(part)!, what = nameOf(part);
          return (
            <div key={part} class="download">
              <label>
                {t(`pocket.download.${trouble ?? "going"}`, {
                  what,
                  n: megabytes(trouble ? left : size),
                })}
                <progress value={size - left} max={size} />
              </label>
              {trouble && part !== "game" && (
                <IconButton
                  icon="mistake"
                  label={t("cancel")}
                  onClick={() => cancel(part)}
                />
              )}
            </div>
          );
        },
      )}
    </>
  );
}

/** Over a room, while a tap waits for a download. */
export function Awaited() {
  usePocket();
  const bytes = engine.awaited && engine.missing?.[engine.awaited];
  return bytes
    ? <p class="toast" role="status">{t("pocket.awaited", { n: megabytes(bytes) })}</p>
    : null;
}
