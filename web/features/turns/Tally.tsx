import { signed, t } from "../../text/t.ts";

/** What the turn has earned so far. */
export function Tally({ steps }: { steps: number }) {
  return <p class="tally" aria-label={t("card.steps", { steps: signed(steps) })}>{signed(steps)}
  </p>;
}
