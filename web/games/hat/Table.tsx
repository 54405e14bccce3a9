import { t } from "../../text/t.ts";
import { HatShape } from "./Picture.tsx";
import { useHat } from "./state.ts";

/** In place of a board: the hat, and the rounds. */
export function Table() {
  const { game: { rounds, round, left, phase } } = useHat();
  return (
    <div class="board hat-table">
      <div class="the-hat">
        <svg viewBox="10 0 76 60" aria-hidden="true">
          <HatShape slips={left} />
        </svg>
        <p>{t("hat.count", { n: left })}</p>
      </div>
      <ol>
        {rounds.map((kind, index) => (
          <li key={kind} aria-current={index + 1 === round && phase !== "finished" && "step"}>
            {t(`round.${kind}`)}
          </li>
        ))}
      </ol>
    </div>
  );
}
