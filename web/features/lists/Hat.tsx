import { useState } from "preact/hooks";
import { MAX_GUESS, MAX_IN_HAT } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { NameForm } from "../../ui/NameForm.tsx";
import { Select } from "../../ui/Select.tsx";

/** Where each player puts in their secret words, in the lobby. */
export function Hat() {
  const { room, you, mine, facts, send } = useRoomState();
  const [chosen, choose] = useState<string>();
  const player = mine.find(({ id }) => id === chosen) ?? mine[0];
  const words = (player && you.hat[player.id]) ?? [];
  const put = (words: string[]) => send({ type: "hat", player: player!.id, words });
  const next = mine[(mine.indexOf(player!) + 1) % mine.length];
  const total = room.players.reduce((sum, { in_hat }) => sum + in_hat, 0);
  return (
    <section class="paper stack hat">
      <h2>{t("hat.count", { n: total })}</h2>
      {facts.hasHat && player && <p class="hint">{t("hat.topped")}</p>}
      {mine.length > 1 && (
        <Select
          label={t("hat.who")}
          value={player!.id}
          options={mine.map(({ id, name }) => [id, name])}
          onChange={choose}
        />
      )}
      {player && (words.length < MAX_IN_HAT
        ? (
          <NameForm
            key={player.id}
            label={t("hat.word")}
            action={t("hat.add")}
            most={MAX_GUESS}
            capitals="none"
            onName={(word) => put([...words, word])}
          />
        )
        : <p class="hint">{t("hat.full", { n: MAX_IN_HAT })}</p>)}
      {/* The next to take a shared device mustn't see them. */}
      {mine.length === 1 && words.length > 0 && (
        <div class="chips">
          {words.map((word) => (
            <Button
              key={word}
              look="chip"
              icon="mistake"
              aria-label={t("hat.remove", { word })}
              onClick={() => put(words.filter((other) => other !== word))}
            >
              <bdi>{word}</bdi>
            </Button>
          ))}
        </div>
      )}
      {mine.length > 1 && words.length > 0 && (
        <Button
          look="quiet undo"
          icon="undo"
          onClick={() => put(words.slice(0, -1))}
        >
          {t("hat.undo")}
        </Button>
      )}
      {mine.length > 1 && words.length > 0 && (
        <Button icon="phone" onClick={() => choose(next!.id)}>
          {t("hat.next", { name: next!.name })}
        </Button>
      )}
    </section>
  );
}
