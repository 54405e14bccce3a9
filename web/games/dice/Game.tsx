import { useEffect, useState } from "preact/hooks";
import { Board } from "../../features/board/Board.tsx";
import { Panel, useSettling } from "../../features/board/Panel.tsx";
import { Paused } from "../../features/board/Paused.tsx";
import { Standings } from "../../features/board/Standings.tsx";
import { Winner } from "../../features/highlights/Winner.tsx";
import { Reactions } from "../../features/party/Reactions.tsx";
import { useTakeovers } from "../../room/idle.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Bowl } from "./Bowl.tsx";
import { type Draft, EMPTY } from "./draft.ts";
import { Explaining } from "./Explaining.tsx";
import { Guessing } from "./Guessing.tsx";
import { LastWord } from "./LastWord.tsx";
import { Edge, Huddle } from "./PlayerButtons.tsx";
import { Searching } from "./Searching.tsx";
import { useDice } from "./state.ts";
import { useStopwatch } from "./stopwatch.ts";
import { Typing } from "./Typing.tsx";
import { Words } from "./Words.tsx";

// On a shared device the slower hands are still coming down, and must not score the word.
const LATE_SLAP_MS = 2500;

export function DiceGame() {
  const state = useDice();
  const { game, mine, rules, pieces, pause, explains, isShared, isTablet, isTyping, act, show } =
    state;
  const { phase } = game;
  // The buttons that said who got the word now call, under a finger that may come down again.
  const becomeCalls = isShared && phase === "searching" && game.barred !== null;
  const settling = useSettling(
    phase === "finished" || explains || becomeCalls,
    game.last?.disputed && phase === "finished",
    explains && isShared && !state.typed ? LATE_SLAP_MS : undefined,
  );
  const [draft, setDraft] = useFor<Draft>(game.round, EMPTY);
  // Somebody else has played the word that this player was holding.
  useEffect(() => {
    if (game.last?.word === draft.word.toLowerCase()) setDraft(EMPTY);
  }, [game.words_ended]);
  const [fits, setFits] = useFor(game.words_ended, false);
  const [wasLate, setWasLate] = useFor(game.words_ended, false);

  const took = useStopwatch(state), { uphold } = useTakeovers();
  const call = (
    by: string,
    word?: string,
    insist?: boolean,
    onRefusal?: (code: string, text: string) => void,
  ) =>
    act("claim", { by, word, insist }, (code, text) => {
      if (code === "stale") setWasLate(true);
      else onRefusal?.(code, text);
      return code === "stale" || Boolean(onRefusal);
    }, took());
  const guessed = (player: string) => act("correct", { by: game.explainer!, player, fits });

  const isPlaying = phase !== "finished" && !pause;
  const builds = isPlaying && phase === "searching" && (mine.length === 1 || state.typed) &&
    rules.check_words;
  const panel = () => {
    if (phase === "finished" && game.last?.disputed) {
      return uphold && !state.you.host
        ? (
          <Button icon="correct" onClick={() => act("uphold", { by: uphold })}>
            {t("dice.uphold")}
          </Button>
        )
        : <p class="waiting">{t("dice.undecided")}</p>;
    }
    if (phase === "finished") {
      return <Winner winners={pieces.filter(({ id: player }) => game.winners.includes(player))} />;
    }
    if (pause) return <Paused />;
    if (isTyping) return <Typing wasLate={wasLate} />;
    if (explains) return <Explaining fits={fits} onFits={setFits} onGuessed={guessed} />;
    if (phase === "explaining") return <Guessing wasLate={wasLate} />;
    if (!game.short && isShared && !isTablet && !state.typed) {
      return <Huddle takesTaps={settling.isSettled} onPress={call} />;
    }
    if (!game.short) return <Searching draft={draft} onDraft={setDraft} onCall={call} />;
    return (
      <section class="paper trouble stack" role="status">
        <p>
          <strong>{t("refusal.few_players")}</strong>
        </p>
        {!IS_POCKET && (
          <Button icon="invite" onClick={() => show("invite")}>{t("invite.open")}</Button>
        )}
        <Button icon="people" onClick={() => show("teams")}>{t("menu.teams")}</Button>
      </section>
    );
  };
  const layout = !isPlaying
    ? "resting"
    : isTyping
    ? `typing ${mine.length ? "holding" : ""}`
    : explains && !isTablet
    ? "holding"
    : "";
  return (
    <main class={`dice ${layout} ${isTablet && isPlaying ? "tablet" : ""}`} data-phase={phase}>
      <div class="board-side">
        <Board finish={game.finish} pawns={pieces} isStrip />
        <Standings pawns={pieces} />
      </div>
      <LastWord key={game.words_ended} />
      <div class="dice-side">
        <Bowl draft={builds ? draft : undefined} onDraft={setDraft} />
        <Words />
      </div>
      <Panel {...settling}>
        {panel()}
        {phase === "finished" && <Reactions />}
      </Panel>
      {isTablet && isPlaying && (
        <Edge takesTaps={settling.isSettled} onPress={phase === "searching" ? call : guessed} />
      )}
    </main>
  );
}

/** State that goes back to `initial` when `occasion` changes. */
function useFor<T>(occasion: number, initial: T): [T, (value: T) => void] {
  const [held, hold] = useState({ occasion, value: initial });
  return [held.occasion === occasion ? held.value : initial, (value) => hold({ occasion, value })];
}
