import { MAX_TABLES, type PlayerView } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Chip, Chips } from "../../ui/Choices.tsx";

/** In a pupil's sheet. Before the start, the next number makes a new table. */
export function TableChoice({ pupil, onMoved }: { pupil: PlayerView; onMoved(): void }) {
  const { room, tables, send } = useRoomState();
  const count = tables.length ||
    Math.min(MAX_TABLES, 1 + Math.max(0, ...room.players.map((each) => each.table ?? 0)));
  const place = async (table: number) =>
    await send({ type: "place", player: pupil.id, table }) && onMoved();
  return (
    <Chips label={t("class.seat")}>
      {Array.from({ length: count }, (_, at) => at + 1).map((n) => (
        <Chip
          key={n}
          on={n === pupil.table}
          aria-label={t("class.table", { n })}
          onClick={() => place(n)}
        >
          {n}
        </Chip>
      ))}
    </Chips>
  );
}
