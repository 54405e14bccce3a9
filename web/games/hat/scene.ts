import type { Scene } from "../../room/scene.ts";
import type { RoomState } from "../../room/state.ts";
import { list, signed, t, teamName } from "../../text/t.ts";
import { hatOf, type HatState } from "./state.ts";

export function sceneOf(state: RoomState): Scene {
  const hat = hatOf(state), { game: { phase, turn, turns_begun }, explains, you } = hat;
  const mark = turn.again ? undefined : turn.marks.at(-1);
  const word = mark === "correct" && turn.cards.filter((card) => card.guessed).at(-1)?.word || "";
  const isWaiting = phase === "ready" || phase === "review";
  return {
    headline: headlineOf(hat),
    awaited: isWaiting && turn.explainer ? [turn.explainer] : [],
    leads: explains || (state.typed && you.players.length > 0),
    timer: phase === "explaining" ? turn.timer : undefined,
    // The word that the bell cut short wasn't skipped.
    ended: mark && turn.end !== "time" && phase !== "finished"
      ? {
        key: `${turns_begun} ${turn.marks.length}`,
        word,
        mark,
        told: `${t(`card.${mark}`)}${word && `: ${word}`}.`,
      }
      : undefined,
    occasion: phase === "finished"
      ? { key: "won", is: "won" }
      : turn.end === "time"
      ? { key: `${turns_begun}`, is: "timeUp" }
      : undefined,
    tips: phase === "ready" ? [explains ? "tip.back" : "tip.remember"] : [],
  };
}

function headlineOf(hat: HatState): string {
  const { game: { phase, teams, winners }, names, explains, guessers, isShared } = hat;
  const who = explains && !isShared ? t("ready.you") : `${t("turn.explains", names)}.`;
  const scores = teams.map(({ team, points }) => `${teamName(team)}: ${points}.`).join(" ");
  switch (phase) {
    case "ready":
      return `${scores} ${hat.roundTitle}. ${who} ${
        t(explains ? "ready.go" : "ready.wait", names)
      }.`;
    case "explaining":
      return `${who} ${guessers.length > 0 && !explains ? t("guess.now") : ""}`;
    case "review":
      return `${names.team}: ${signed(hat.points)}`;
    case "finished":
      return t("winner.title", { n: winners.length, teams: list(winners.map(teamName)) });
  }
}
