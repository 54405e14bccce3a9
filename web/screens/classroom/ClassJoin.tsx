// A pupil comes back: their device gets its own name again, or they pick it from the roster.

import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keepSeat, tokenFor } from "../../device/storage.ts";
import { useRoomState } from "../../room/state.ts";
import { language, t } from "../../text/t.ts";
import { askRoom } from "../../transport/api.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip, Chips } from "../../ui/Choices.tsx";

/** The server keeps it in a cookie, which outlives a change of port and a week's absence. */
export const keepCopy = (code: string) =>
  askRoom(code, "pupil/copy", { method: "PUT" }).catch(() => {});

interface JoinProps {
  children?: ComponentChildren;
  mayJoin?(name: string): boolean;
}

/** `Join` is the usual screen, which puts its children over its form. */
export function ClassJoin({ Join }: { Join: ComponentType<JoinProps> }) {
  const { room: { code, players, locked }, isScreen, send, reconnect } = useRoomState();
  const [isAsking, setIsAsking] = useState(!isScreen), [picked, pick] = useState<string>();
  useEffect(() => {
    if (isScreen) return;
    askRoom<string | null>(code, "pupil/copy").catch(() => null).then((token) => {
      if (!token || token === tokenFor(code)) return setIsAsking(false);
      keepSeat(code, token);
      reconnect();
    });
  }, []);
  if (isAsking) {
    return (
      <main class="join">
        <p class="loading" role="status">{t("loading")}</p>
      </main>
    );
  }
  const free = players.filter(({ away, bot }) => away && !bot)
    .sort((a, b) => a.name.localeCompare(b.name, language()));
  const pupil = free.find(({ id }) => id === picked);
  const claim = async (player: string) =>
    await send({ type: "claim", player, language: language() }) && keepCopy(code);
  // Whoever types a name that is on the roster is asked first. A namesake taps Join again.
  const isNew = (typed: string) => {
    const same = free.find(({ name }) => name.toLowerCase() === typed.trim().toLowerCase());
    if (same) pick(same.id);
    return !same || same === pupil;
  };
  return (
    <Join mayJoin={isNew}>
      {free.length > 0 && !locked && (
        <>
          <Chips label={t("class.pick")}>
            {free.map(({ id, name }) => (
              <Chip
                key={id}
                on={id === picked}
                onClick={() => pick(id === picked ? undefined : id)}
              >
                <bdi>{name}</bdi>
              </Chip>
            ))}
          </Chips>
          {pupil && (
            <div class="stack picked">
              <Button look="main" onClick={() => claim(pupil.id)}>
                {t("class.pick.sure", { name: pupil.name })}
              </Button>
            </div>
          )}
          <p class="hint">{t("class.pick.new")}</p>
        </>
      )}
    </Join>
  );
}
