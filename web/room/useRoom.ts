// Connects to a room, and makes a `RoomState` of its latest update.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { keepSeat, recall, remember, tokenFor } from "../device/storage.ts";
import { GAME_FACTS, type GameView, type TableView, type Update } from "../protocol.ts";
import { language, setTeamNames, t, tOr } from "../text/t.ts";
import { RoomConnection, type Status } from "../transport/RoomConnection.ts";
import { toast } from "../ui/Toast.tsx";
import type { Games, RoomState } from "./state.ts";

/** After an upgrade, the page that is open may not speak the server's protocol. */
function reloadIfOutdated(build: string): void {
  const own = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
  if (own === build || history.state?.reloadedFor === build) return;
  history.replaceState({ reloadedFor: build }, "");
  location.reload();
}

export function useRoom(code: string, isScreen: boolean, games: Games, show: RoomState["show"]) {
  const [status, setStatus] = useState<Status>("connecting");
  const [latest, setLatest] = useState<Update & { table?: number }>();
  const [number, setNumber] = useState(0);
  const visited = useRef<number>(undefined);
  const connection = useMemo(() =>
    new RoomConnection(code, {
      // The shared screen never holds a seat, even in a browser that has one. It has a token of
      // its own, by which a locked room knows it again.
      hello: () =>
        isScreen
          ? { token: recall("screen"), beside: tokenFor(code) }
          : { token: tokenFor(code), table: visited.current },
      welcomed({ token, build, number }) {
        setNumber(number);
        if (isScreen) remember("screen", token);
        else keepSeat(code, token);
        reloadIfOutdated(build);
      },
      updated(update) {
        if (!update.game) visited.current = undefined;
        setLatest({ ...update, table: visited.current });
      },
      refused({ code, error, details }, onRefusal) {
        const text = tOr(
          `refusal.${code}`,
          language() === "en" ? error : t("refusal.other"),
          details,
        );
        // A stale tap needs no words: the screen has already moved on.
        if (!onRefusal?.(code, text, details) && code !== "stale") toast(text);
      },
      changed: setStatus,
    }), [code, isScreen]);
  const holdsSecret = useRef(false);
  holdsSecret.current = Object.keys(latest?.you.secrets ?? {}).length > 0;
  // Before the first paint, which on a slow phone takes as long as the handshake.
  useLayoutEffect(() => {
    connection.open();
    return () => {
      // Back is easy to press by accident, and shouldn't cost the explainer their sand.
      if (holdsSecret.current) connection.send({ type: "pause" });
      connection.close();
    };
  }, [connection]);

  const reopen = () => {
    setLatest(undefined);
    setStatus("connecting");
    connection.open();
  };

  if (!latest?.room) return { status, reopen };
  const { room, you, pause, moment, typed, haste, table } = latest;
  const tables = latest.tables as TableView[] | undefined ?? [];
  const facts = GAME_FACTS[room.settings.game];
  setTeamNames(room.team_names);
  const state: RoomState = {
    room,
    you,
    pause,
    moment,
    typed,
    botSpeed: haste,
    games,
    parts: games[room.settings.game],
    facts,
    hasHat: facts.hasHat || (facts.hasCards && room.settings.hat),
    reactions: latest.reactions ?? [],
    pawnOf: ({ id, team }) => facts.sharedPawn ?? (facts.inTeams ? team : id),
    game: latest.game as GameView | null,
    meanings: latest.meanings as RoomState["meanings"],
    mine: room.players.filter((player) => you.players.includes(player.id)),
    isLastRound: latest.last_round,
    isScreen,
    number,
    isClass: room.settings.table_size !== null,
    tables: tables.length ? tables : room.scores,
    mayPutRight: you.host || (you.players.length > 0 && !room.settings.host_only),
    isLive: status === "live",
    nameOf: (id) =>
      room.players.find((player) => player.id === id)?.name ?? room.leavers[id ?? ""] ??
        t("someone"),
    now: () => connection.now(pause !== null),
    send: (request, onRefusal) =>
      connection.send(request.type === "play" ? { table, ...request } : request, onRefusal),
    saw: (moment) => connection.saw(moment),
    visited: table,
    visit(number) {
      visited.current = number;
      connection.connect();
    },
    reconnect: connection.connect,
    askReferee: (question, onRefusal) => connection.askReferee(question, onRefusal),
    show,
  };
  return { status, state, reopen };
}
