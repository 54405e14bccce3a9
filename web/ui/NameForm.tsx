import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_NAME } from "../protocol.ts";
import { Button } from "./Button.tsx";

interface Props {
  label: string;
  action: string;
  initial?: string;
  /** It is what the screen is for, so it gets the focus and the big button. */
  isMain?: boolean;
  most?: number;
  isNumber?: boolean;
  capitals?: "words" | "none";
  onName(name: string): Promise<boolean>;
}

export function NameForm(
  { label, action, initial = "", isMain, isNumber, most = MAX_NAME, capitals = "words", onName }:
    Props,
) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const isSending = useRef(false);
  const [name, setName] = useState(initial);
  useLayoutEffect(() => {
    if (isMain) input.current?.focus();
  }, []);
  const submit = async (event: Event) => {
    event.preventDefault();
    // A double tap would seat the same person twice.
    if (isSending.current) return;
    isSending.current = true;
    if (await onName(name)) setName("");
    isSending.current = false;
  };
  return (
    <form class={isMain ? "field stacked" : "field"} onSubmit={submit}>
      <label for={id}>{label}</label>
      <input
        id={id}
        ref={input}
        dir="auto"
        inputMode={isNumber ? "numeric" : undefined}
        value={name}
        maxLength={most}
        autocomplete="off"
        autocapitalize={capitals}
        spellcheck={false}
        enterkeyhint="go"
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <Button type="submit" look={isMain ? "main" : ""} disabled={!isMain && !name}>
        {action}
      </Button>
    </form>
  );
}
