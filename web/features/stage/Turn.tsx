import { useRoomState } from "../../room/state.ts";
import { hasLetters, signed, t } from "../../text/t.ts";
import { Icon } from "../../ui/Icon.tsx";
import { emsOf } from "../../ui/measure.ts";
import { SandTimer } from "../board/SandTimer.tsx";
import { Meaning } from "../lesson/Meaning.tsx";
import { Reaction } from "../party/Reaction.tsx";
import { challengeNote } from "../turns/Challenge.tsx";
import type { Act, Word } from "./act.ts";
import { runOf } from "./run.ts";

const EARLIER_SHOWN = 4, CLUES_SHOWN = 3, GUESSES_SHOWN = 6, RUN_FROM = 2, FLAMES = 8;

export function Turn({ act: { clock, words, steps, challengers } }: { act: Act }) {
  const { game, typed, nameOf } = useRoomState();
  const run = runOf(words), isTyped = typed && Boolean(game!.talk);
  // The last word to end would be taken for the open one, or for the one that is doubted.
  const last = isTyped || !clock || challengers.length ? undefined : words.at(-1);
  const earlier = words.map((word, key) => ({ ...word, key })).slice(0, last ? -1 : undefined)
    .filter(({ word }) => word).slice(-EARLIER_SHOWN).reverse();
  return (
    <div class="in-turn">
      <div class="big-clock">
        {clock ? <SandTimer {...clock} /> : <p class="rung-out">{t("open.title")}</p>}
        <p key={steps} class="big-tally">{signed(steps)}</p>
      </div>
      <div class="spotlight">
        <p class="call-out">
          {challengers.length > 0
            ? (
              <b class="called">
                <Icon name="whistle" />
                {challengeNote(challengers.map(nameOf))}
              </b>
            )
            : run >= RUN_FROM && (
              <b class="run">
                {Array.from(
                  { length: Math.min(FLAMES, run - 1) },
                  (_, n) => <Reaction key={n} is="fire" />,
                )}
                {t("stage.run", { n: run })}
              </b>
            )}
        </p>
        {isTyped
          ? <Talk />
          : last
          ? <BigWord key={words.length} {...last} />
          : <p class="big-word unknown" aria-hidden="true">?</p>}
        <ul class="earlier">
          {earlier.map(({ key, word, mark }) => (
            <li key={key} class={mark}>
              <Icon name={mark} />
              <bdi translate={false}>{word}</bdi>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

function BigWord({ word, mark }: Word) {
  const text = word ?? t("hat.back");
  return (
    <p class={`big-word ${mark}`} style={{ "--ems": emsOf(text) }}>
      <Icon name={mark} />
      <bdi translate={false}>{text}</bdi>
      <Meaning word={word} />
    </p>
  );
}

/** What is being typed about the word in hand. */
function Talk() {
  const { game, room, nameOf } = useRoomState(), lines = game!.talk ?? [];
  const clues = lines.filter((line) => line.is_clue).slice(-CLUES_SHOWN);
  const guesses = lines
    .filter(({ is_clue, by }) => !is_clue && !room.players.some((p) => p.id === by && p.muted));
  const letters = clues.reduce((sum, { text }) => sum + text.length, 0);
  return (
    <div class="big-talk">
      <ol
        class={letters > 90
          ? "wordy"
          : clues.some(({ text }) => hasLetters(text))
          ? ""
          : "in-emoji"}
      >
        {clues.map(({ number, text }) => (
          <li key={number} class="clue" dir="auto" translate={false}>{text}</li>
        ))}
        {!clues.length && <li class="unknown" aria-hidden="true">…</li>}
      </ol>
      <ul>
        {guesses.slice(-GUESSES_SHOWN).reverse().map(({ number, by, text }) => (
          <li key={number} class="guess">
            <span class="by">{nameOf(by)}</span> <bdi translate={false}>{text}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
