import { useEffect } from "preact/hooks";
import { Panel, useSettling } from "../../features/board/Panel.tsx";
import { Paused } from "../../features/board/Paused.tsx";
import { SandTimer } from "../../features/board/SandTimer.tsx";
import { Standings } from "../../features/board/Standings.tsx";
import { ForwardButton } from "../../features/computer/Computer.tsx";
import { Winner } from "../../features/highlights/Winner.tsx";
import { Reactions } from "../../features/party/Reactions.tsx";
import { Uncover, useTaken } from "../../features/turns/Cover.tsx";
import { Trouble } from "../../features/turns/Trouble.tsx";
import { t } from "../../text/t.ts";
import { Explaining } from "./Explaining.tsx";
import { Guessing } from "./Guessing.tsx";
import { Notice } from "./Notice.tsx";
import { Ready } from "./Ready.tsx";
import { Review } from "./Review.tsx";
import { piecesOf, useHat } from "./state.ts";
import { Table } from "./Table.tsx";
import { UndoButton } from "./TurnTools.tsx";
import { Typing } from "./Typing.tsx";

export function HatGame() {
  const hat = useHat(), { game, pause, explains, isShared, names, rules } = hat;
  const { phase, turn } = game, pieces = piecesOf(hat);
  const [isTaken, take] = useTaken();
  const isCovered = isShared && !isTaken && !turn.again;
  const settling = useSettling(phase === "review" || phase === "finished", isCovered);
  const isUp = explains && phase === "ready" && !game.short;
  useEffect(() => {
    if (isUp) hat.show(null);
  }, [isUp]);

  const isOn = phase === "explaining";
  const holdsCard = isOn && explains && !isCovered && !pause;
  const isTyping = hat.typed && game.talk !== null && !pause && (holdsCard || !explains);
  const timer = <SandTimer timer={turn.timer} total={rules.turn_seconds} />;
  const panel = () => {
    if (phase === "finished") {
      return (
        <Winner
          winners={pieces.filter(({ id }) => game.winners.includes(id))}
          players={game.winning_players.map(hat.nameOf)}
        >
          <UndoButton />
        </Winner>
      );
    }
    if (pause) {
      const isPassed = isOn && explains && isShared;
      return (
        <Paused onResume={take} action={isPassed ? t("pause.resume.card", names) : undefined}>
          {isOn && timer}
          {isOn && <p>{t(isPassed ? "ready.shared" : "turn.explains", names)}</p>}
        </Paused>
      );
    }
    if (phase === "ready") return <Ready onTake={take} />;
    if (phase === "review") return <Review />;
    if (isTyping) return <Typing />;
    if (holdsCard) return <Explaining takesTaps={settling.isSettled} />;
    if (!explains) return <Guessing />;
    return (
      <>
        <Notice>
          <h1>{t("card.cover", names)}</h1>
          {timer}
        </Notice>
        <Uncover onTake={take}>
          <UndoButton />
        </Uncover>
      </>
    );
  };
  const isReviewing = phase === "review" && !pause;
  const layout = isTyping
    ? "holding typing"
    : holdsCard
    ? "holding"
    : isReviewing
    ? "reviewing"
    : "";
  return (
    <main class={`game ${layout}`} data-phase={phase} data-team={hat.colourOf(turn.team)}>
      <div class="board-side">
        <Table />
        <Standings pawns={pieces} />
      </div>
      <Panel {...settling}>
        <Trouble />
        {panel()}
        <ForwardButton />
        {!explains && !isTyping && !pause && <Reactions />}
      </Panel>
    </main>
  );
}
