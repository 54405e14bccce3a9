import { Fragment } from "preact";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { describeWords } from "../lists/WordsRow.tsx";
import { describeRoom } from "./describe.ts";
import { minutesFor } from "./estimate.ts";

export function Summary() {
  const { room, parts: game, facts } = useRoomState(), { settings, players } = room;
  const minutes = minutesFor(game, settings, settings.table_size ?? players.length);
  const words = describeWords(room, facts.hasCards);
  const parts = [...words, ...describeRoom(game, room), t("ending.about", { n: minutes })];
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
