import { Fragment } from "preact";
import { GAMES } from "../games.ts";
import { useHere } from "../room/here.ts";
import { describeRoom } from "../room/settings.ts";
import { t } from "../text/t.ts";
import { describeWords } from "../words/WordsRow.tsx";
import { minutesFor } from "./estimate.ts";

export function Summary() {
  const { room } = useHere(), { settings, players } = room;
  const minutes = minutesFor(settings, settings.table_size ?? players.length);
  const words = describeWords(room, GAMES[settings.game].hasCards);
  const parts = [...words, ...describeRoom(room), t("ending.about", { n: minutes })];
  return (
    <p class="summary">
      {parts.map((part, n) => (
        <Fragment key={n}>
          <span>{n < parts.length - 1 ? `${part} ·` : part}</span>
          {" "}
        </Fragment>
      ))}
    </p>
  );
}
