import { type Key, t } from "../../text/t.ts";
import { Switch } from "../../ui/Choices.tsx";

type Named<K = Key> = K extends `rules.${infer Rule}` ? Rule : never;

interface Props<Rule extends Named> {
  names: readonly Rule[];
  rules: Record<Rule, boolean>;
  /** Where a game has its own words for one. */
  labels?: Partial<Record<Rule, Key>>;
  onChange(change: Record<string, boolean>): void;
}

/** A game's house rules that are either on or off. */
export function RuleSwitches<Rule extends Named>({ names, rules, labels, onChange }: Props<Rule>) {
  return (
    <div class="menu">
      {names.map((rule) => (
        <Switch
          key={rule}
          label={t(labels?.[rule] ?? `rules.${rule}` as Key)}
          on={rules[rule]}
          onChange={(on) => onChange({ [rule]: on })}
        />
      ))}
    </div>
  );
}
