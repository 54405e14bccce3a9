import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { go, spacedCode } from "../../device/route.ts";
import { audioContext } from "../../device/sound.ts";
import { Pawn } from "../../features/board/Pawn.tsx";
import { SoundButton } from "../../features/show/SoundButton.tsx";
import { useRoomState } from "../../room/state.ts";
import { t, teamName } from "../../text/t.ts";
import { Button, IconButton } from "../../ui/Button.tsx";

/** `children` stand beside a shared screen's sound button. */
export function TopBar({ children }: { children: ComponentChildren }) {
  const state = useRoomState();
  const { room, game, mine, pause, isScreen, send, show } = state;
  const [, setAllowed] = useState(false);
  const [me] = mine;
  const colour = me && mine.length === 1 && !me.benched && (game || !state.isClass) &&
    room.colours[state.pawnOf(me)];
  const canPause = game && game.phase !== "finished" && !pause && state.mayPutRight;
  return (
    <header class={state.typed && game?.talk ? "top-bar beside-chat" : "top-bar"}>
      <h1 class="unseen">{t(`game.${room.settings.game}`)}</h1>
      {colour
        ? (
          <p class="badge" data-team={colour}>
            <Pawn team={colour} />
            <bdi>{me.name}</bdi>
            {state.facts.inTeams && <span>{teamName(me.team)}</span>}
          </p>
        )
        : me && (state.isClass || mine.length === 1)
        ? (
          <p class="badge">
            <bdi>{me.name}</bdi>
          </p>
        )
        : <p class="wordmark" aria-hidden="true">{t(`game.${room.settings.game}`)}</p>}
      {isScreen && !audioContext() && (
        <Button
          look="quiet"
          icon="sound"
          onClick={() => setAllowed(true)}
        >
          {t("room.sound")}
        </Button>
      )}
      {isScreen && audioContext() && (
        <>
          {children}
          <SoundButton />
        </>
      )}
      {IS_POCKET
        ? <IconButton icon="home" label={t("room.home")} onClick={() => go("./")} />
        : (
          <Button
            look={game ? "quiet code spare" : "quiet code"}
            onClick={() => show("invite")}
            aria-label={t("room.code", { code: spacedCode(room.code) })}
          >
            {spacedCode(room.code)}
          </Button>
        )}
      {canPause && (
        <IconButton
          icon="pause"
          label={t("pause")}
          onClick={() => send({ type: "pause" })}
        />
      )}
      <IconButton icon="menu" label={t("menu")} onClick={() => show("menu")} />
    </header>
  );
}
