import { useState } from "preact/hooks";
import { t } from "../../text/t.ts";
import { later } from "../../ui/later.tsx";
import { Sheet } from "../../ui/Sheet.tsx";

const HowToHost = IS_POCKET ? later("HowToHost") : () => null;

/** In place of all that one phone can't do alone. */
export function NeedsServer() {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <p class="hint needs-server">
        {t("pocket.server")}{" "}
        <button type="button" onClick={() => setIsOpen(true)}>
          {t("pocket.server.ask")}
        </button>
      </p>
      {isOpen && (
        <Sheet title={t("pocket.server.title")} onClose={() => setIsOpen(false)}>
          <HowToHost />
        </Sheet>
      )}
    </>
  );
}
