import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/t.ts";
import { Button, IconButton } from "./Button.tsx";
import type { IconName } from "./Icon.tsx";

interface SwitchProps {
  label: string;
  icon?: IconName;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, icon, on, onChange }: SwitchProps) {
  return (
    <Button
      look="row switch"
      icon={icon}
      role="switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      {label}
    </Button>
  );
}

export function Chips({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="chips">{children}</div>
    </fieldset>
  );
}

export function Chip({ on, ...rest }: Parameters<typeof Button>[0] & { on: boolean }) {
  return <Button look="chip" aria-pressed={on} {...rest} />;
}

interface StepperProps {
  label: string;
  value: number;
  step: number;
  most: number;
  /** It resolves to false if the number is refused. */
  onChange(value: number): Promise<boolean> | void;
}

/** A whole number from 1 to `most`, typed or stepped. */
export function Stepper({ label, value, step, most, onChange }: StepperProps) {
  const id = useId();
  const field = useRef<HTMLInputElement>(null), shown = useRef("");
  // In place, so that the server's answer takes neither the focus nor a half-typed number.
  useLayoutEffect(() => {
    const input = field.current!, hasFocus = input === document.activeElement;
    if (!hasFocus || input.value === shown.current) {
      input.value = String(value);
      if (hasFocus) input.select();
    }
    shown.current = String(value);
  }, [value]);
  const lower = (Math.ceil(value / step) - 1) * step;
  const higher = (Math.floor(value / step) + 1) * step;
  const typed = async (input: HTMLInputElement) => {
    const number = Math.min(most, Math.max(1, Math.round(input.valueAsNumber))) || value;
    input.value = String(number);
    if (await onChange(number) === false) input.value = shown.current;
  };
  return (
    <div class="stepper">
      <label for={id}>{label}</label>
      <IconButton
        look=""
        icon="minus"
        label={t("fewer", { what: label })}
        disabled={lower < 1}
        onClick={() => onChange(lower)}
      />
      {/* Uncontrolled, or a friend joining would wipe out a half-typed number. */}
      <input
        ref={field}
        id={id}
        type="number"
        inputMode="numeric"
        onChange={(event) => typed(event.currentTarget)}
      />
      <IconButton
        look=""
        icon="plus"
        label={t("more", { what: label })}
        disabled={higher > most}
        onClick={() => onChange(higher)}
      />
    </div>
  );
}

/** For chips of which none stands for all: null, if that unticks the last. */
export function toggled<T>(items: readonly T[] | null, item: T): T[] | null {
  const next = items?.includes(item)
    ? items.filter((each) => each !== item)
    : [...items ?? [], item];
  return next.length ? next : null;
}
