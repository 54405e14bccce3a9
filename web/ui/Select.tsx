import { useId } from "preact/hooks";

interface Props<Value> {
  label: string;
  value: Value;
  options: (readonly [Value, string])[];
  onChange(value: Value): void;
}

export function Select<Value>({ label, value, options, onChange }: Props<Value>) {
  const id = useId();
  return (
    <div class="select">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]![0])}
      >
        {options.map(([each, name]) => <option key={each} value={String(each)}>{name}</option>)}
      </select>
    </div>
  );
}
