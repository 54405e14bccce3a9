import { Mask } from "../table/Mask.tsx";
import { Pawn } from "../table/Pawn.tsx";
import { t } from "../text/t.ts";
import { Icon } from "../ui/Icon.tsx";

const RULES = [
  ["explain", () => <Icon name="people" />],
  ["forbidden", () => <Icon name="mistake" />],
  ["move", () => <Pawn team="red" />],
  ["open", () => <Icon name="timer" />],
  ["steal", Mask],
] as const;

export function Help() {
  return (
    <>
      {RULES.map(([rule, Picture]) => (
        <section key={rule} class={`rule ${rule}`}>
          <div class="picture">
            <Picture />
          </div>
          <h3>{t(`help.${rule}.title`)}</h3>
          <p>{t(`help.${rule}`)}</p>
        </section>
      ))}
      <p class="hint">{t("help.ours")}</p>
    </>
  );
}
