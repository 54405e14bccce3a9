import { MAX_TURNS } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Stepper } from "../../ui/Choices.tsx";
import type { RulesProps } from "../classic/variant.ts";

export function Turns({ rules, change }: RulesProps) {
  return (
    <Stepper
      label={t("rules.turns")}
      value={rules.turns}
      step={1}
      most={MAX_TURNS}
      onChange={(turns) => change({ turns })}
    />
  );
}
