import { useEffect } from "preact/hooks";
import { Board } from "../../features/board/Board.tsx";
import { Panel, useSettling } from "../../features/board/Panel.tsx";
import { Paused } from "../../features/board/Paused.tsx";
import { SandTimer } from "../../features/board/SandTimer.tsx";
import { Standings } from "../../features/board/Standings.tsx";
import { ForwardButton } from "../../features/computer/Computer.tsx";
import { Winner } from "../../features/highlights/Winner.tsx";
import { Reactions } from "../../features/party/Reactions.tsx";
import { useTaken } from "../../features/turns/Cover.tsx";
import { Trouble } from "../../features/turns/Trouble.tsx";
import { NUMBERS } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { later } from "../../ui/later.tsx";
import { Choosing } from "./Choosing.tsx";
import { Cover } from "./Cover.tsx";
import { Explaining } from "./Explaining.tsx";
import { Guessing } from "./Guessing.tsx";
import { useLateCorrect } from "./LateCorrect.tsx";
import { LastStealingRound } from "./Played.tsx";
import { Ready } from "./Ready.tsx";
import { Review } from "./Review.tsx";
import { type AliasState, piecesOf, useAlias } from "./state.ts";
import { Stolen } from "./Stolen.tsx";
import { UndoButton } from "./TurnTools.tsx";

const Typing = later("AliasTyping");

const numberAt = (position: number) => NUMBERS[(position - 1) % NUMBERS.length]!;

export function ClassicGame() {
  const alias = useAlias();
  const { game, pause, explains, isShared, names, rules, variant: { Result } } = alias;
  const { phase, turn } = game;
  const [isCovered, take] = useCover(alias);
  const settling = useSettling(["open", "review", "finished"].includes(phase), isCovered);
  const isUp = explains && phase === "ready" && !game.short;
  useEffect(() => {
    if (isUp) alias.show(null);
  }, [isUp]);

  const [lateCorrect, setLate] = useLateCorrect(alias);
  const pieces = piecesOf(alias);
  const hasCard = ["explaining", "open", "stealing"].includes(phase);
  const holdsCard = hasCard && explains && !isCovered && !pause;
  const isTyping = alias.typed && game.talk !== null && !pause &&
    (holdsCard || !explains);
  const panel = () => {
    if (phase === "finished") {
      return (
        <Winner
          winners={pieces.filter(({ id }) => game.winners.includes(id))}
          players={alias.isSmall ? undefined : game.winning_players.map(alias.nameOf)}
          result={Result && <Result />}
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
    <main class={`game ${layout}`} data-phase={phase} data-team={alias.colourOf(turn.team)}>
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
        {!explains && !isTyping && !pause && <Reactions />}
      </Panel>
    </main>
  );
}

/** Whether the word waits behind a cover until the explainer takes the device. */
function useCover({ game: { turn }, isShared }: AliasState): [boolean, () => void] {
  const [isTaken, take] = useTaken();
  const isKnownToAll = turn.hand !== null && turn.hand < turn.cards.length;
  const needsTaking = !isKnownToAll && (isShared || (turn.stealing && turn.cards.length === 0));
  return [needsTaking && !isTaken, take];
}
