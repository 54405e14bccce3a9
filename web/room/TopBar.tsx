import { useState } from "preact/hooks";
import { spacedCode } from "../app/route.ts";
import { audioContext } from "../device/sound.ts";
import { GAMES } from "../games.ts";
import { SoundButton } from "../show/SoundButton.tsx";
import { Pawn } from "../table/Pawn.tsx";
import { t } from "../text/t.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { useHere } from "./here.ts";

export function TopBar() {
  const here = useHere();
  const { room, game, mine, pause, isScreen, send, show } = here;
  const [, setAllowed] = useState(false);
  const [me] = mine;
  const pawn = me && mine.length === 1 && !me.benched && (game || !here.isClass) &&
    GAMES[room.settings.game].pawnOf(me, here);
  const canPause = game && game.phase !== "finished" && !pause && here.mayPutRight;
  return (
    <header class={here.typed && game?.talk ? "top-bar beside-chat" : "top-bar"}>
      <h1 class="unseen">{t(`game.${room.settings.game}`)}</h1>
      {pawn
        ? (
          <p class="badge" data-team={pawn.colour}>
            <Pawn team={pawn.colour} />
            <bdi>{me.name}</bdi>
            {pawn.team && <span>{pawn.team}</span>}
          </p>
        )
        : me && (here.isClass || mine.length === 1)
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
      {isScreen && audioContext() && <SoundButton />}
      <Button
        look={game ? "quiet code spare" : "quiet code"}
        onClick={() => show("invite")}
        aria-label={t("room.code", { code: spacedCode(room.code) })}
      >
        {spacedCode(room.code)}
      </Button>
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
