import { useEffect, useState } from "preact/hooks";
import { ForwardButton } from "../computer/Computer.tsx";
import { recall, remember } from "../device/memory.ts";
import { Paused } from "../room/Paused.tsx";
import { Best } from "../small/Best.tsx";
import { Board } from "../table/Board.tsx";
import { Panel, useSettling } from "../table/Panel.tsx";
import { SandTimer } from "../table/SandTimer.tsx";
import { Standings } from "../table/Standings.tsx";
import { Winner } from "../table/Winner.tsx";
import { t } from "../text/t.ts";
import { NUMBERS } from "./Card.tsx";
import { Choosing } from "./Choosing.tsx";
import { Cover } from "./Cover.tsx";
import { Explaining } from "./Explaining.tsx";
import { Guessing } from "./Guessing.tsx";
import { useLateCorrect } from "./LateCorrect.tsx";
import { LastStealingRound } from "./Played.tsx";
import { Ready } from "./Ready.tsx";
import { Review } from "./Review.tsx";
import { Stolen } from "./Stolen.tsx";
import { piecesOf, type Table, useTable } from "./table.ts";
import { Trouble } from "./Trouble.tsx";
import { UndoButton } from "./TurnTools.tsx";
import { Typing } from "./Typing.tsx";

const numberAt = (position: number) => NUMBERS[(position - 1) % NUMBERS.length]!;

export function ClassicGame() {
  const table = useTable();
  const { game, pause, explains, isShared, names, rules } = table;
  const { phase, turn } = game;
  const [isCovered, take] = useCover(table);
  const settling = useSettling(["open", "review", "finished"].includes(phase), isCovered);
  const isUp = explains && phase === "ready" && !game.short;
  useEffect(() => {
    if (isUp) table.show(null);
  }, [isUp]);

  const [lateCorrect, setLate] = useLateCorrect(table);
  const pieces = piecesOf(table);
  const hasCard = ["explaining", "open", "stealing"].includes(phase);
  const holdsCard = hasCard && explains && !isCovered && !pause;
  const isTyping = table.typed && game.talk !== null && !pause &&
    (holdsCard || !explains);
  const panel = () => {
    if (phase === "finished") {
      return (
        <Winner
          winners={pieces.filter(({ id }) => game.winners.includes(id))}
          players={table.isSmall ? undefined : game.winning_players.map(table.nameOf)}
          title={game.game === "together"
            ? t(game.winners.length ? "small.won" : "small.lost")
            : undefined}
          result={game.game === "together" && <Best />}
        >
          <LastStealingRound />
          <UndoButton />
        </Winner>
      );
    }
    if (pause) {
      return (
        <Paused
          onResume={take}
          action={hasCard && explains && isShared ? t("pause.resume.card", names) : undefined}
        >
          {hasCard && turn.timer && <SandTimer timer={turn.timer} total={rules.turn_seconds} />}
          {hasCard && <p>{t(explains && isShared ? "ready.shared" : "turn.explains", names)}</p>}
        </Paused>
      );
    }
    if (phase === "choosing") return <Choosing />;
    if (phase === "ready") return <Ready onTake={take} />;
    if (phase === "review") return <Review />;
    if (isTyping) return <Typing />;
    if (holdsCard) return <Explaining takesTaps={settling.isSettled} onLate={setLate} />;
    return explains ? <Cover onTake={take} /> : <Guessing />;
  };
  const layout = isTyping
    ? "holding typing"
    : holdsCard
    ? "holding"
    : phase === "review" && !pause
    ? "reviewing"
    : "";
  return (
    <main class={`game ${layout}`} data-phase={phase} data-team={table.colourOf(turn.team)}>
      <div class="board-side">
        <Board
          finish={game.finish}
          pawns={pieces}
          darkSpaces={game.dark_spaces}
          numberAt={numberAt}
        />
        <Standings pawns={pieces} />
      </div>
      <Panel {...settling}>
        <Trouble />
        {lateCorrect}
        {game.stolen && (isTyping || !holdsCard || game.stolen.objector) && (
          <Stolen key={game.stolen.card.word} {...game.stolen} />
        )}
        {panel()}
        <ForwardButton />
      </Panel>
    </main>
  );
}

/** Whether the word waits behind a cover until the explainer takes the device. */
function useCover({ game, room, pause, isShared }: Table): [boolean, () => void] {
  const { turn } = game;
  const thisTurn = `${room.code} ${game.turns_begun} ${turn.explainer}`;
  // Remembered, so that a reload in mid-turn costs no tap.
  const [taken, setTaken] = useState(() => recall("taken"));
  const set = (value: string) => {
    remember("taken", value);
    setTaken(value);
  };
  useEffect(() => {
    if (pause && isShared) set("");
  }, [Boolean(pause)]);
  const isKnownToAll = turn.hand !== null && turn.hand < turn.cards.length;
  const needsTaking = !isKnownToAll && (isShared || (turn.stealing && turn.cards.length === 0));
  return [needsTaking && taken !== thisTurn, () => set(thisTurn)];
}
