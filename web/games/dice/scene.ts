import type { DiceView } from "../../protocol.ts";
import type { Scene } from "../../room/scene.ts";
import type { RoomState } from "../../room/state.ts";
import { type Key, list, t } from "../../text/t.ts";
import { discName, endingOf } from "./told.ts";

export function sceneOf(state: RoomState): Scene {
  const game = state.game as DiceView, { phase, last, explainer, words_ended } = game;
  const explains = state.you.players.includes(explainer ?? "");
  return {
    headline: headlineOf(game, state, explains),
    awaited: [],
    leads: explains || state.mine.length > 1 || (state.typed && state.mine.length > 0),
    timer: phase !== "finished" && game.timer.ends ? game.timer : undefined,
    ended: last
      ? {
        key: `${words_ended}`,
        word: last.written ?? last.word ?? "",
        mark: last.mark,
        told: endingOf(last, state.nameOf),
      }
      : undefined,
    occasion: phase === "finished"
      ? last?.disputed ? undefined : { key: "won", is: "won" }
      : phase === "explaining"
      ? { key: `call ${words_ended}`, is: "call" }
      : last?.timed_out
      ? { key: `time ${words_ended}`, is: "timeUp" }
      : undefined,
    // There the word and the players' own buttons need the room.
    tips: explains || state.mine.length > 1 ? [] : tipsFor(game, state.typed),
  };
}

function headlineOf(game: DiceView, { nameOf }: RoomState, explains: boolean): string {
  const { phase, winners, letters, disc, pawns } = game;
  if (phase === "finished") {
    return t("winner.title", { n: winners.length, teams: list(winners.map(nameOf)) });
  }
  if (phase === "explaining") {
    const called = t("dice.called", { name: nameOf(game.explainer) });
    return explains ? t("ready.you") : `${called}. ${t("guess.now")}`;
  }
  const places = pawns.filter(({ position }) => position > 0)
    .map(({ player, position }) => t("board.pawn", { team: nameOf(player), n: position }));
  const dice = [...letters.toUpperCase(), t("dice.joker"), ...disc ? [discName(disc)] : []];
  return `${t("dice.search")} ${dice.join(", ")}. ${places.join(" ")}`;
}

function tipsFor({ phase, round, barred, disc, last, short }: DiceView, typed: boolean): Key[] {
  const tips: (Key | false)[] = phase === "explaining" ? [!typed && "tip.both"] : [
    "tip.find",
    barred !== null && "tip.same",
    barred === null && round > 1 && (last?.mark === "mistake" ? "tip.mistake" : "tip.roll"),
    disc !== null && "dice.disc",
  ];
  return phase === "finished" || short || last?.disputed ? [] : tips.filter((tip) => tip !== false);
}
