import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/t.ts";
import { IconButton } from "./Button.tsx";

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
        <IconButton icon="mistake" label={t("close")} onClick={close} />
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}
