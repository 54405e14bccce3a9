import { Mask } from "../../features/board/Mask.tsx";
import { Pawn } from "../../features/board/Pawn.tsx";
import { SandTimer } from "../../features/board/SandTimer.tsx";
import { Chat, OwnWord } from "../../features/chat/Chat.tsx";
import { Peek } from "../../features/lesson/Meaning.tsx";
import { Tally } from "../../features/turns/Tally.tsx";
import { STEALING_CARDS } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { WhoGotIt } from "./Explaining.tsx";
import { Outcome } from "./Outcome.tsx";
import { useAlias } from "./state.ts";

/** Everyone's screen while a word is in typed play. */
export function Typing() {
  const {
    room,
    botSpeed,
    game,
    you,
    mine,
    rules,
    names,
    explains,
    isShared,
    isSmall,
    guessers,
    guessing,
    colourOf,
    nameOf,
    act,
  } = useAlias();
  const { turn, phase } = game;
  const isOpenToAll = phase !== "explaining" && !isSmall;
  const last = turn.stealing ? undefined : turn.cards.at(-1);
  return (
    <Chat
      explainer={turn.explainer!}
      guessers={guessers}
      about={`${game.turns_begun} ${turn.hand} ${turn.explainer}`}
      isLesson={room.settings.learning}
      note={mine.length && !botSpeed ? isSmall ? guessing : t("talk.watch", names) : undefined}
    >
      <header>
        {phase === "explaining" && <SandTimer timer={turn.timer!} total={rules.turn_seconds} />}
        <h1 data-phase={phase}>
          {turn.stealing ? <Mask /> : phase === "explaining" && <Pawn team={colourOf(turn.team)} />}
          {phase === "open"
            ? `${t("open.title")} ${
              t(isSmall ? "small.open" : explains ? "talk.open" : "open.guess")
            }`
            : turn.stealing
            ? `${t("stealing.title")} ${
              t("stealing.card", { card: turn.hand! + 1, n: STEALING_CARDS })
            }`
            : turn.partner
            ? t("small.pair", { ...names, partner: nameOf(turn.partner) })
            : t("turn.explains", names)}
        </h1>
        {phase === "explaining" && <Tally steps={turn.steps} />}
      </header>
      {last && (
        <p key={turn.hand} class={`outcome ${last.mark}`}>
          <Outcome card={last} />
        </p>
      )}
      {explains && (
        <OwnWord word={you.secrets[turn.explainer!] ?? ""}>
          {you.picture && <span class="emoji" aria-hidden="true">{you.picture}</span>}
          <Button
            icon="skip"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => act("skip")}
          >
            {t(phase === "open" ? "card.giveUp" : "card.skip")}
          </Button>
        </OwnWord>
      )}
      <Peek key={you.secrets[turn.explainer!]} />
      {/* Those who share the explainer's device can only guess aloud. */}
      {explains && isShared && (isOpenToAll
        ? <WhoGotIt onTeam={(team) => act("correct", { team })} />
        : <Button icon="correct" onClick={() => act("correct")}>{t("card.correct")}</Button>)}
    </Chat>
  );
}
