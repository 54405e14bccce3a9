// The shared screen's own pictures. While one is up, it stands in for the game's screen.

import type { ComponentChildren } from "preact";
import { AWAY_MS, useRoomState } from "../../room/state.ts";
import { useHasLasted } from "../../ui/hooks.ts";
import { Face } from "../seats/Face.tsx";
import type { Act, Acts } from "./act.ts";
import { Finale } from "./Finale.tsx";
import { useMusic } from "./music.ts";
import { Reveal } from "./Reveal.tsx";
import { RisingReactions } from "./RisingReactions.tsx";
import { Track } from "./Track.tsx";
import { Turn } from "./Turn.tsx";

// Long enough for the winner's pawn to get home.
const LAST_MOVE_MS = 2500;

/** `children` is the game's own screen. */
export function Stage({ acts, children }: { acts: Acts; children: ComponentChildren }) {
  const state = useRoomState(), { room, game, pause } = state;
  const scene = game ? state.parts.sceneOf(state) : undefined;
  const act = game && !pause ? acts[room.settings.game]?.(state) : undefined;
  const timer = pause || state.botSpeed ? undefined : scene?.timer;
  const isOver = game?.phase === "finished" && Boolean(scene?.occasion);
  // The game's own screen says what can be done about that.
  const isStuck = act?.is === "turn" &&
    !room.players.some(({ id, away }) => id === act.explainer && !away);
  const hasArrived = useHasLasted(isOver, LAST_MOVE_MS), hasWaited = useHasLasted(isStuck, AWAY_MS);
  useMusic(state, timer);
  return (
    <>
      {isOver && hasArrived
        ? <Finale />
        : act && !(isStuck && hasWaited)
        ? <OnStage act={act} />
        : children}
      <RisingReactions />
    </>
  );
}

function OnStage({ act }: { act: Act }) {
  const { room, game } = useRoomState();
  const explainer = room.players.find(({ id }) => id === act.explainer);
  return (
    <main class="stage" data-phase={game!.phase} data-team={act.colour}>
      <header>
        {explainer && <Face face={explainer.face} />}
        <h2>{act.title}</h2>
        <p>{act.subtitle}</p>
      </header>
      {act.is === "turn" ? <Turn act={act} /> : <Reveal act={act} />}
      <Track act={act} />
    </main>
  );
}
