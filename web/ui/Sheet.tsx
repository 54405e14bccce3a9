import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/t.ts";
import { Icon } from "./Icon.tsx";

interface Props {
  title: string;
  children: ComponentChildren;
  onClose(): void;
}

export function Sheet({ title, children, onClose }: Props) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  const closeByKey = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    // Or the key would go on to press the button that opened the sheet.
    event.preventDefault();
    close();
  };
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={id}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <header>
        <h2 id={id} dir="auto">{title}</h2>
        {/* No <button>, which would be disabled with all the others while the room is offline. */}
        <span
          class="button round quiet"
          role="button"
          tabIndex={0}
          aria-label={t("close")}
          title={t("close")}
          onClick={close}
          onKeyDown={closeByKey}
        >
          <Icon name="mistake" />
        </span>
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}
