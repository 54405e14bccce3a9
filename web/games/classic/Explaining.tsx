import { useState } from "preact/hooks";
import { Mask } from "../../features/board/Mask.tsx";
import { Pawn } from "../../features/board/Pawn.tsx";
import { SandTimer } from "../../features/board/SandTimer.tsx";
import { Peek } from "../../features/lesson/Meaning.tsx";
import { Card, type Mark } from "../../features/turns/Card.tsx";
import { Tally } from "../../features/turns/Tally.tsx";
import { STEALING_CARDS } from "../../protocol.ts";
import { t, teamName } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import type { Late } from "./LateCorrect.tsx";
import { useAlias } from "./state.ts";
import { UndoButton } from "./TurnTools.tsx";

interface Props {
  takesTaps: boolean;
  onLate(late: Late): void;
}

/** The explainer's own screen, with the card. */
export function Explaining({ takesTaps, onLate }: Props) {
  const { game, you, rules, moment, isLive, isSmall, act } = useAlias();
  const { turn, phase } = game, hand = turn.hand ?? 0;
  // The card is stamped at once, without waiting for the server.
  const [sent, setSent] = useState<{ moment: number; how: Mark }>();
  const mark = async (how: Mark, team?: string) => {
    if (sent?.moment === moment) return;
    setSent({ moment, how });
    const onRefusal = (code: string) => {
      const word = you.secrets[turn.explainer!] ?? "";
      if (code === "stale" && how === "correct") {
        onLate({ word, turn: game.turns_begun, card: hand });
      }
      return false;
    };
    if (!await act(how, team ? { team } : {}, undefined, onRefusal)) setSent(undefined);
  };
  const isAgain = hand < turn.cards.length;
  const isOpenToAll = phase !== "explaining" && !isSmall;
  const note = isAgain
    ? "card.again"
    : phase === "open"
    ? (isSmall ? "small.open" : "open.who")
    : isOpenToAll
    ? "card.who"
    : matchMedia("(hover: hover)").matches
    ? "card.keys"
    : "card.swipe";
  return (
    <div class="explaining">
      <header>
        {phase === "open"
          ? <h1>{t("open.title")}</h1>
          : turn.timer
          ? <SandTimer timer={turn.timer} total={rules.turn_seconds} />
          : (
            <h1>
              <Mask />
              {t("stealing.card", { card: hand + 1, n: STEALING_CARDS })}
            </h1>
          )}
        {game.undo === "word" && <UndoButton isBrief />}
        {!turn.stealing && <Tally steps={turn.steps} />}
      </header>
      {/* A new key drops a swipe that began on the card before. */}
      <Card
        key={moment}
        word={you.secrets[turn.explainer!] ?? ""}
        picture={you.picture}
        number={turn.number!}
        index={hand}
        stamp={sent?.moment === moment ? sent.how : undefined}
        onSwipe={takesTaps && isLive && !isOpenToAll ? mark : undefined}
      />
      <footer key={phase} class="actions marks">
        <Peek key={you.secrets[turn.explainer!]} />
        <p class={isAgain || isOpenToAll ? "hint strong" : "hint"}>{t(note)}</p>
        <div class="pair">
          <Button icon="mistake" onClick={() => mark("mistake")}>{t("card.mistake")}</Button>
          <Button icon="skip" onClick={() => mark("skip")}>
            {t(phase === "open" ? "card.giveUp" : "card.skip")}
          </Button>
        </div>
        {isOpenToAll
          ? <WhoGotIt onTeam={(team) => mark("correct", team)} />
          : (
            <Button look="main tall" icon="correct" onClick={() => mark("correct")}>
              {t("card.correct")}
            </Button>
          )}
      </footer>
    </div>
  );
}

export function WhoGotIt({ onTeam }: { onTeam(team: string): void }) {
  const { game } = useAlias();
  return (
    <div class="who" data-teams={game.pawns.length}>
      {game.pawns.map(({ team }) => (
        <Button
          key={team}
          look="team-colour"
          data-team={team}
          aria-label={t("card.gotIt", { team: teamName(team) })}
          onClick={() => onTeam(team)}
        >
          <Pawn team={team} />
          {game.pawns.length === 2 ? t("card.gotIt", { team: teamName(team) }) : teamName(team)}
        </Button>
      ))}
    </div>
  );
}
