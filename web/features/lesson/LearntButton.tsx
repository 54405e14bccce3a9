import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";

export function LearntButton() {
  const { room, show } = useRoomState();
  return room.learnt
    ? <Button icon="book" onClick={() => show("learnt")}>{t("learnt")}</Button>
    : null;
}
