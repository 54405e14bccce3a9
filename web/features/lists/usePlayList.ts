import type { KeptList } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { complain } from "../../ui/Toast.tsx";
import { playList } from "./api.ts";

/** Gives the room a list. It resolves to false, and says why, if that fails. */
export function usePlayList(): (list: KeptList, id?: string) => Promise<boolean> {
  const { room: { code, settings, own_list }, send } = useRoomState();
  return async (list, id) => {
    try {
      await playList(code, list, id);
    } catch (error) {
      complain(error as Error);
      return false;
    }
    // Whoever brings a list expects to play it, and can mix the deck in afterwards.
    if (!own_list && !settings.hat && list.words.length) {
      send({ type: "configure", changes: { deck: false } });
    }
    return true;
  };
}
