import { Pawn } from "../../features/board/Pawn.tsx";
import { Chat, OwnWord } from "../../features/chat/Chat.tsx";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Clock } from "./Bowl.tsx";
import { ExplainerGone, useHasExplainerGone } from "./Guessing.tsx";
import { useDice } from "./state.ts";

/** Everyone's screen while a word is in typed play. */
export function Typing({ wasLate }: { wasLate: boolean }) {
  const { game, you, mine, pieces, explains, act } = useDice();
  const { id: by, name, colour } = pieces.find((piece) => piece.isActive)!;
  const hasGone = useHasExplainerGone();
  return (
    <Chat explainer={by} guessers={mine} about={String(game.words_ended)}>
      <header data-team={colour}>
        {mine.length > 0 && <Clock />}
        <h1>
          <Pawn team={colour} />
          {t(wasLate ? "dice.first" : "dice.explains", { name })}
        </h1>
      </header>
      {hasGone && <ExplainerGone name={name} />}
      {explains
        ? (
          <OwnWord word={you.secrets[by] ?? ""}>
            <Button icon="skip" onClick={() => act("skip", { by })}>{t("dice.giveUp")}</Button>
          </OwnWord>
        )
        : mine.length > 0 && (
          <p class="tiles" aria-label={t("dice.bowl")} translate={false}>
            {[...game.letters, "★"].map((letter, die) => <b key={die}>{letter}</b>)}
          </p>
        )}
    </Chat>
  );
}
