import type { Act, Word } from "../../features/stage/act.ts";
import { challengeNote } from "../../features/turns/Challenge.tsx";
import type { RoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { hatOf } from "./state.ts";

// Few teams get more than this share of the points.
const A_GOOD_SHARE = 0.6;

export function actOf(state: RoomState): Act | undefined {
  const { game, names, rules, points, roundTitle, colourOf, nameOf } = hatOf(state);
  const { phase, turn, teams } = game, isReview = phase === "review";
  if (!isReview && phase !== "explaining") return;
  const listed = turn.cards.map(({ word, guessed, talk, challengers, amended_by }): Word => ({
    word,
    mark: guessed ? "correct" : "skip",
    steps: Number(guessed),
    talk,
    isDisputed: challengers.length > 0,
    notes: [
      challengeNote(challengers.map(nameOf)),
      amended_by && t("review.amended", { name: nameOf(amended_by) }),
    ].flatMap((note) => note || []),
  }));
  const guessed = listed.filter(({ mark }) => mark === "correct");
  const played = turn.marks.map((mark): Word =>
    mark === "correct" && guessed.shift() ||
    { word: null, mark, steps: 0, talk: [], isDisputed: false, notes: [] }
  );
  const landings = teams.map(({ team, points: before }) =>
    [team, before + (team === turn.team ? points : 0)] as const
  );
  const left = t("hat.count", { n: game.left });
  return {
    is: isReview ? "reveal" : "turn",
    colour: colourOf(turn.team),
    explainer: turn.explainer,
    title: isReview ? t(`hat.end.${turn.end!}`) : t("turn.explains", names),
    subtitle: `${isReview ? t("hat.scores", { ...names, n: points }) : roundTitle} · ${left}`,
    clock: isReview ? undefined : { timer: turn.timer, total: rules.turn_seconds },
    words: isReview ? listed : played,
    steps: points,
    challengers: turn.challengers,
    landings: Object.fromEntries(landings),
    finish: Math.max(game.words * game.rounds.length * A_GOOD_SHARE, ...landings.map(([, n]) => n)),
  };
}
