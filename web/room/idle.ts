import { useTicking } from "../ui/hooks.ts";
import { useRoomState } from "./state.ts";

/** What this device may now do for someone who keeps the game waiting, and as which player. */
export function useTakeovers(): Partial<Record<string, string>> {
  const { you: { idle }, now } = useRoomState();
  const isDue = Boolean(idle && now() >= idle.at);
  useTicking(Boolean(idle) && !isDue, 500);
  return isDue ? idle!.may : {};
}
