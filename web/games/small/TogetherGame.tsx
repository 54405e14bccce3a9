import { useEffect } from "preact/hooks";
import { useRoomState } from "../../room/state.ts";
import { ClassicGame } from "../classic/Game.tsx";
import { takeBack } from "./results.ts";

export function TogetherGame() {
  const state = useRoomState(), isOver = state.game?.phase === "finished";
  useEffect(() => void (isOver || takeBack(state)), [isOver]);
  return <ClassicGame />;
}
