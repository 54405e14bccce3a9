import type { Ruling } from "../../protocol.ts";
import { t, tOr } from "../../text/t.ts";

/** The referee's verdict, and why. What it has only overheard is never more than a doubt. */
export function Reason({ ruling, isFlag }: { ruling: Ruling; isFlag?: boolean }) {
  const { verdict, cause, ...blanks } = ruling, shown = isFlag ? "doubt" : verdict;
  // Written out, since the build finds a script's texts by how their keys begin.
  const key = verdict === "foul" ? `foul.${cause}` : `doubt.${cause}`;
  return (
    <span class={`ruling ${shown}`}>
      <b>{t(`verdict.${shown}`)}</b> {cause && tOr(key, t("doubt.kin", blanks), blanks)}
    </span>
  );
}
