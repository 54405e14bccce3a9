import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { toast } from "../../ui/Toast.tsx";

/** For after a name is given. The server holds an explainer's back, since it could be the word. */
export function useHeldName(): (isDone: boolean) => boolean {
  const { holds_names } = useRoomState().you;
  return (isDone) => {
    if (isDone && holds_names) toast(t("player.name.held"));
    return isDone;
  };
}
