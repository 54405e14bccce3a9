import { useState } from "preact/hooks";
import { SandTimer } from "../../features/board/SandTimer.tsx";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { diceOf, type Draft, JOKER, lettersOf, withTap } from "./draft.ts";
import { useDice } from "./state.ts";
import { discName } from "./told.ts";

export function Clock() {
  const { game: { timer, phase }, rules } = useDice();
  return (
    <SandTimer
      timer={timer}
      total={phase === "explaining" ? rules.explain_seconds : rules.search_seconds}
    />
  );
}

/** Where a die comes to rest: one in the middle and six round it, a little askew in each round. */
export function resting(die: number, round: number) {
  const angle = (die * 60 + round * 23) * Math.PI / 180;
  const reach = die === 6 ? 0 : 30;
  return {
    left: `${50 + reach * Math.cos(angle)}%`,
    top: `${50 + reach * Math.sin(angle)}%`,
    "--tilt": `${(die * 17 + round * 11) % 21 - 10}deg`,
    "--from": `${(die % 3 - 1) * 160}%`,
    animationDelay: `${die * 35}ms`,
  };
}

/** With a `draft`, the dice can be tapped to build it. */
export function Bowl({ draft, onDraft }: { draft?: Draft; onDraft(draft: Draft): void }) {
  const { game: { letters, round, disc, phase }, room, pause } = useDice();
  const [picksJoker, setPicksJoker] = useState(false);
  const used = draft ? diceOf(draft, letters, room.alphabet) : [];
  const die = (index: number, face: string, label: string, style?: ReturnType<typeof resting>) => {
    const look = index === JOKER ? "die joker" : "die";
    const isUsed = used.includes(index);
    const tap = () =>
      draft &&
      (index === JOKER && !isUsed
        ? setPicksJoker(true)
        : onDraft(withTap(draft, letters, room.alphabet, index)));
    return (
      <button
        key={index}
        type="button"
        class={look}
        style={style}
        aria-label={label}
        aria-pressed={isUsed}
        disabled={!draft}
        onClick={tap}
      >
        {face}
      </button>
    );
  };
  return (
    <div class="bowl-side">
      <div key={round} class="bowl" role="group" aria-label={t("dice.bowl")}>
        {/* Face down in a pause, so that nobody gets a head start. */}
        {[...letters].map((letter, index) =>
          die(index, pause ? "" : letter, pause ? t("pause.title") : letter, resting(index, round))
        )}
      </div>
      <div class="beside">
        {phase !== "finished" && <Clock />}
        {disc && <Disc key={round} disc={disc} />}
        {die(JOKER, lettersOf(draft?.word ?? "")[used.indexOf(JOKER)] ?? "★", t("dice.joker"))}
      </div>
      {draft && picksJoker && (
        <Sheet
          title={t("dice.joker.pick")}
          onClose={() => setPicksJoker(false)}
        >
          <div class="alphabet">
            {[...room.alphabet].map((letter) => (
              <Button
                key={letter}
                onClick={() => {
                  onDraft({ ...draft, word: draft.word + letter });
                  setPicksJoker(false);
                }}
              >
                {letter}
              </Button>
            ))}
          </div>
        </Sheet>
      )}
    </div>
  );
}

export function Disc({ disc }: { disc: string }) {
  const name = discName(disc);
  const longest = Math.max(...name.split(/[ -]/).map((word) => word.length));
  return <p class="disc" title={t("dice.disc")} style={{ "--letters": longest }}>{name}</p>;
}
