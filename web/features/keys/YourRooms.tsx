// The home page's list of a host's rooms.

import { useState } from "preact/hooks";
import { addressOf, go, spacedCode } from "../../device/route.ts";
import { forgetSeat, keepSeat, tokenFor } from "../../device/storage.ts";
import type { HostView, ListedRoom } from "../../protocol.ts";
import { day, timeOfDay } from "../../text/day.ts";
import { list, t, tOr } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { complain, toast } from "../../ui/Toast.tsx";
import { accessTo, askAsHost } from "./api.ts";
import { ListedRow } from "./ListedRow.tsx";

const SHOWN_AT_FIRST = 3, SHOWN_MORE = 20;

export async function deleteRoom(code: string): Promise<void> {
  await askAsHost(`host/rooms/${code}`, { method: "DELETE" });
  forgetSeat(code);
  toast(t("room.deleted"));
}

async function enter(code: string): Promise<void> {
  // A seat that this browser has taken there is its own, and it keeps it.
  const access = tokenFor(code) ? null : await accessTo(code);
  if (access?.is_known) keepSeat(code, access.token);
  go(addressOf(code));
}

function titleOf({ summary: { game, is_class, list_name, name } }: ListedRoom): string {
  const kind = is_class ? name || t("rooms.class") : tOr(`game.${game}`, game);
  return list_name ? `${kind} · ${list_name}` : kind;
}

function peopleOf({ summary: { is_class, players, names, games } }: ListedRoom): string {
  // A teacher's home page may be on the wall.
  if (is_class) {
    const pupils = t("class.pupils", { n: players });
    return games ? `${pupils} · ${t("progress.games", { n: games })}` : pupils;
  }
  const others = players - names.length;
  return list(others ? [...names, t("join.others", { n: others })] : names);
}

interface Props {
  view: HostView;
  refresh(): Promise<unknown>;
}

export function YourRooms({ view, refresh }: Props) {
  const ofKind = (isClass: boolean) =>
    view.rooms.filter((room) => room.summary.is_class === isClass);
  return (
    <>
      <Rooms title={t("classes")} rooms={ofKind(true)} first={SHOWN_MORE} refresh={refresh} />
      <Rooms title={t("rooms")} rooms={ofKind(false)} first={SHOWN_AT_FIRST} refresh={refresh} />
    </>
  );
}

function Rooms(
  { title, rooms, first, refresh }:
    & { title: string; rooms: ListedRoom[]; first: number }
    & Pick<Props, "refresh">,
) {
  const [shown, setShown] = useState(first);
  if (!rooms.length) return null;
  return (
    <section class="paper your-rooms">
      <h2>{title}</h2>
      {rooms.slice(0, shown).map((room) => (
        <ListedRow
          key={room.code}
          icon={room.summary.is_class ? "book" : "people"}
          deleting={t("rooms.delete", { code: spacedCode(room.code) })}
          question={t(room.summary.is_class ? "class.erase.sure" : "room.erase.sure")}
          onOpen={() => enter(room.code).catch(complain)}
          onDelete={() => deleteRoom(room.code).catch(complain).then(refresh)}
        >
          <bdi>{titleOf(room)}</bdi>
          <small>{peopleOf(room)}</small>
          <small>
            {IS_POCKET || `${spacedCode(room.code)} · `}
            {day(room.used_at)}
            {/* A phone's rooms show no code, and often have the same players. */}
            {IS_POCKET && ` · ${timeOfDay(room.used_at)}`}
          </small>
          {room.expires && <small>{t("rooms.expires", { day: day(room.expires) })}</small>}
        </ListedRow>
      ))}
      {rooms.length > shown && (
        <Button
          look="quiet"
          icon="plus"
          onClick={() => setShown(shown + SHOWN_MORE)}
        >
          {t("rooms.more", { n: rooms.length - shown })}
        </Button>
      )}
    </section>
  );
}
