import { useState } from "preact/hooks";
import { spacedCode } from "../app/route.ts";
import { wasSoundAllowed } from "../device/sound.ts";
import { Pawn } from "../table/Pawn.tsx";
import { t, teamName } from "../text/t.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { useHere } from "./here.ts";

export function TopBar() {
  const { room, game, mine, you, pause, isScreen, send, show } = useHere();
  const [, setAllowed] = useState(false);
  const [me] = mine;
  const canPause = game && !game.winners.length && !pause && (me || you.host);
  return (
    <header class="top-bar">
      {me && mine.length === 1
        ? (
          <p class="badge" data-team={me.team}>
            <Pawn team={me.team} />
            <bdi>{me.name}</bdi>
            <span>{teamName(me.team)}</span>
          </p>
        )
        : <p class="wordmark">{t("name")}</p>}
      {isScreen && !wasSoundAllowed() && (
        <Button
          look="quiet"
          icon="sound"
          onClick={() => setAllowed(true)}
        >
          {t("room.sound")}
        </Button>
      )}
      <Button
        look={game ? "quiet code spare" : "quiet code"}
        onClick={() => show("invite")}
        aria-label={t("room.code", { code: room.code })}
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
