import type { Ruling } from "../protocol.ts";
import { t, tOr } from "../text/t.ts";

/** The referee's verdict, and why. What it has only overheard is never more than a doubt. */
export function Reason({ ruling, isFlag }: { ruling: Ruling; isFlag?: boolean }) {
  const { verdict, cause, ...blanks } = ruling, shown = isFlag ? "doubt" : verdict;
  return (
    <span class={`ruling ${shown}`}>
      <b>{t(`verdict.${shown}`)}</b>{" "}
      {cause && tOr(`${verdict}.${cause}`, t("doubt.kin", blanks), blanks)}
    </span>
  );
}
