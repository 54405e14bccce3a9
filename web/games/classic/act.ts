import type { Act } from "../../features/stage/act.ts";
import { challengeNote } from "../../features/turns/Challenge.tsx";
import type { RoomState } from "../../room/state.ts";
import { t, teamName } from "../../text/t.ts";
import { movesOf, stealingOf } from "./moves.ts";
import { aliasOf, type AliasState } from "./state.ts";

/** In a stealing round a pawn moves with each word, so the board stays. */
export function actOf(state: RoomState): Act | undefined {
  const alias = aliasOf(state), { game, names, rules, isSmall, nameOf } = alias;
  const { phase, turn, pawns, finish } = game, isReview = phase === "review";
  if (!isReview && phase !== "explaining" && phase !== "open") return;
  const ahead = (team: string, position: number) =>
    [turn.team, turn.partner].includes(team)
      ? Math.max(0, Math.min(finish, position + turn.steps))
      : position;
  return {
    is: isReview ? "reveal" : "turn",
    colour: alias.colourOf(turn.team),
    explainer: turn.explainer,
    title: isReview
      ? t("review.title", { ...names, n: turn.cards.length })
      : t("turn.explains", names),
    subtitle: isReview
      ? outcomeOf(alias)
      : phase === "open"
      ? t(isSmall ? "small.open" : "open.how")
      : isSmall
      ? alias.guessing
      : t("guess.team", names),
    clock: phase === "explaining" ? { timer: turn.timer!, total: rules.turn_seconds } : undefined,
    words: turn.cards.flatMap(({ word, mark, steps, team, talk, ...card }) =>
      mark
        ? {
          word,
          mark,
          steps,
          talk,
          isDisputed: card.doubted || card.challengers.length > 0,
          notes: [
            card.open && team && !isSmall && t("card.gotIt", { team: teamName(team) }),
            challengeNote(card.challengers.map(nameOf)),
            card.amended_by && t("review.amended", { name: nameOf(card.amended_by) }),
          ].flatMap((note) => note || []),
        }
        : []
    ),
    steps: turn.steps,
    challengers: turn.challengers,
    landings: Object.fromEntries(
      pawns.map((pawn) => [pawn.team, isReview ? pawn.landing : ahead(pawn.team, pawn.position)]),
    ),
    finish,
  };
}

function outcomeOf(alias: AliasState): string {
  return [...movesOf(alias).map(({ told }) => told), stealingOf(alias)].filter(Boolean).join(" · ");
}
