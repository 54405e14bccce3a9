import type { Ruling } from "../protocol.ts";
import { t, tOr } from "../text/t.ts";

/** The referee's verdict, and why. */
export function Reason({ ruling: { verdict, cause, ...blanks } }: { ruling: Ruling }) {
  return (
    <span class={`ruling ${verdict}`}>
      <b>{t(`verdict.${verdict}`)}</b>{" "}
      {cause && tOr(`${verdict}.${cause}`, t("doubt.kin", blanks), blanks)}
    </span>
  );
}
