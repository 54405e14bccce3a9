import { SandTimer } from "../../features/board/SandTimer.tsx";
import { Chat, OwnWord } from "../../features/chat/Chat.tsx";
import { Meaning, Peek } from "../../features/lesson/Meaning.tsx";
import { Tally } from "../../features/turns/Tally.tsx";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { EmojiKeys } from "./EmojiKeys.tsx";
import { useRule } from "./Notice.tsx";
import { useHat } from "./state.ts";

/** Everyone's screen while a word is in typed play. */
export function Typing() {
  const hat = useHat(), { game, you, mine, names, explains, kind, act } = hat;
  const { turn } = game, word = you.secrets[turn.explainer!] ?? "", rule = useRule();
  const last = turn.marks.at(-1) === "correct" ? turn.cards.at(-1) : undefined;
  const guesser = last?.talk.find((line) => line.correct)?.by;
  return (
    <Chat
      explainer={turn.explainer!}
      guessers={hat.guessers}
      about={`${game.turns_begun} ${turn.marks.length} ${turn.explainer}`}
      isLesson={hat.room.settings.learning}
      note={mine.length && !hat.botSpeed ? t("talk.watch", names) : undefined}
      rule={rule}
      Keys={kind === "act" || kind === "pose" ? EmojiKeys : undefined}
    >
      <header>
        <SandTimer timer={turn.timer} total={hat.rules.turn_seconds} />
        <h1>
          <bdi>{names.name}</bdi> · {hat.roundTitle}
        </h1>
        <Tally steps={hat.points} />
      </header>
      {last && (
        <p key={last.word} class="outcome correct">
          {t("talk.got", { name: guesser ? hat.nameOf(guesser) : names.team, word: last.word! })}
          {" "}
          <Meaning word={last.word} />
        </p>
      )}
      {explains && (
        <OwnWord word={word}>
          <Button
            icon="skip"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => act("skip")}
          >
            {t("card.skip")}
          </Button>
        </OwnWord>
      )}
      <Peek key={word} />
      {/* Those who share the explainer's device can only guess aloud. */}
      {explains && hat.isShared && (
        <Button icon="correct" onClick={() => act("correct")}>{t("card.correct")}</Button>
      )}
    </Chat>
  );
}
