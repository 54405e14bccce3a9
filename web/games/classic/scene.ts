import type { Scene } from "../../room/scene.ts";
import type { RoomState } from "../../room/state.ts";
import { type Key, list, signed, t } from "../../text/t.ts";
import { aliasOf, type AliasState } from "./state.ts";

export function sceneOf(state: RoomState): Scene {
  const alias = aliasOf(state), { game, room, explains, you } = alias, { phase, turn } = game;
  const rivals = room.players.filter((player) => player.team !== turn.team).map(({ id }) => id);
  const holdsCard = turn.hand !== null && phase !== "ready";
  const isAwaited = phase !== "finished" && (!holdsCard || (turn.stealing && !turn.cards.length));
  return {
    headline: headlineOf(alias),
    awaited: phase === "choosing" ? rivals : isAwaited && turn.explainer ? [turn.explainer] : [],
    leads: explains || (state.typed && you.players.length > 0),
    timer: phase === "explaining" && turn.timer?.ends ? turn.timer : undefined,
    ended: endedIn(alias),
    occasion: phase === "finished"
      ? { key: "won", is: game.winners.length ? "won" : "timeUp" }
      : turn.stealing
      ? { key: `${game.turns_begun}`, is: "stealing" }
      : turn.timer?.left === 0
      ? { key: `${game.turns_begun}`, is: "timeUp" }
      : undefined,
    tips: tipsFor(alias),
  };
}

function headlineOf(alias: AliasState): string {
  const { game, names, explains, guessers, isShared, isSmall, pawnName } = alias;
  const { phase, turn } = game;
  const places = game.pawns
    .map(({ team, position }) => t("board.pawn", { team: pawnName(team), n: position })).join(" ");
  const who = explains && !isShared ? t("ready.you") : `${t("turn.explains", names)}.`;
  const guess = guessers.length > 0 && !explains ? t("guess.now") : "";
  switch (phase) {
    case "choosing":
      return `${places} ${t("turn.of", names)}. ${t("choose.why")}`;
    case "ready":
      return `${places} ${who} ${explains ? t("ready.go") : t("ready.wait", names)}.`;
    case "explaining":
      return `${who} ${guess}`;
    case "open":
      return `${t("open.title")} ${t(isSmall ? "small.open" : "open.how")}`;
    case "stealing":
      return `${t("stealing.title")} ${who} ${guess}`;
    case "review":
      return `${t("review.title", { ...names, n: turn.cards.length })}: ${signed(turn.steps)}`;
    case "finished":
      return alias.parts.verdict?.(game.winners.length > 0) ??
        t("winner.title", { n: game.winners.length, teams: list(game.winners.map(pawnName)) });
  }
}

function endedIn({ game: { turn, stolen } }: AliasState): Scene["ended"] {
  const isBeingUndone = turn.hand !== null && turn.hand < turn.cards.length;
  const { word, mark } = stolen?.card ?? turn.cards.at(-1) ?? {};
  if (!word || !mark || isBeingUndone) return;
  return { key: word, word, mark, told: `${t(`card.${mark}`)}: ${word}.` };
}

function tipsFor({ game, rules, explains, guessers, isSmall }: AliasState): Key[] {
  const { phase, turn, pawns } = game;
  if (phase === "choosing") return ["tip.goal"];
  if (turn.stealing) return turn.cards.length || explains ? [] : ["tip.dark"];
  if (phase !== "ready") return [];
  const isUnderWay = pawns.some(({ team, position }) => team === turn.team && position > 0);
  const own: (Key | false)[] = explains
    ? [
      rules.free_skips ? "tip.step" : "tip.skip",
      "tip.forbidden",
      "tip.free",
    ]
    : guessers.length
    ? ["tip.exact"]
    : [!isSmall && rules.open_word && "tip.open", "tip.forbidden"];
  return [...own, isUnderWay && "tip.number" as Key].filter((tip) => tip !== false);
}
