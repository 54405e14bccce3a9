import type { ComponentChildren } from "preact";
import { addressOf, go } from "../../device/route.ts";
import { recall, remember } from "../../device/storage.ts";
import { PawnParade } from "../../features/board/Pawn.tsx";
import { OwnRoom } from "../../features/keys/OwnRoom.tsx";
import { MAX_NAME } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { language, list, t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { PageLanguage } from "../../ui/LanguageSelect.tsx";
import { NameForm } from "../../ui/NameForm.tsx";

const NAMES_SHOWN = 8;

interface Props {
  children?: ComponentChildren;
  /** It may hold the name back, to ask something first. */
  mayJoin?(name: string): boolean;
}

export function Join({ children, mayJoin }: Props) {
  const { room, game, isScreen, send, show } = useRoomState();
  const saved = recall("name") ?? "";
  const names = room.players.slice(0, NAMES_SHOWN).map((player) => player.name);
  const others = room.players.length - names.length;
  const join = async (name: string) => {
    if (mayJoin?.(name) === false) return false;
    remember("name", name);
    return await send({ type: "join", name, language: language() });
  };
  return (
    <main class="join">
      <PawnParade />
      <section class="paper stack">
        <h1 dir="auto">{room.classroom?.name || t(isScreen ? "name" : "join.title")}</h1>
        {children}
        {room.locked ? <p class="problem">{t("refusal.locked")}</p> : (
          <NameForm
            label={t("join.name")}
            action={t("join.go")}
            initial={saved.length <= MAX_NAME && !children ? saved : ""}
            onName={join}
            isMain={!children}
          />
        )}
        {room.hidden && <p class="hint">{t("join.hidden")}</p>}
        {game && !room.locked && game.phase !== "finished" && <p class="hint">{t("join.late")}</p>}
        {room.players.length > 0 && !children && (
          <p class="hint">
            {t("join.here", {
              names: list(others > 0 ? [...names, t("join.others", { n: others })] : names),
            })}
          </p>
        )}
      </section>
      {!isScreen && <OwnRoom />}
      {!room.hidden && (
        <Button
          look="quiet"
          icon="screen"
          onClick={() => go(addressOf(room.code, true))}
        >
          {t("join.watch")}
        </Button>
      )}
      {!isScreen && (room.hidden || room.players.length > 0) && (
        <Button
          look="quiet"
          icon="phone"
          onClick={() => show("borrow")}
        >
          {t("borrow")}
        </Button>
      )}
      <PageLanguage />
    </main>
  );
}
