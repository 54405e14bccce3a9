// The game of Alias as this device sees it.

import type {
  ClassicActions,
  ClassicHouseRules,
  ClassicTurnView,
  ClassicView,
  PlayerView,
} from "../protocol.ts";
import { type Here, inPlay, useHere } from "../room/here.ts";
import type { OnRefusal } from "../room/line.ts";
import type { Piece } from "../table/Board.tsx";
import { PAWN_COLOURS } from "../table/Pawn.tsx";
import { list, t, teamName } from "../text/t.ts";

type Fields<Do extends keyof ClassicActions> = Omit<ClassicActions[Do], "by">;

export interface Table extends Here {
  game: ClassicView;
  rules: ClassicHouseRules;
  /** The names of the team in turn and its explainer, ready for the catalogue's blanks. */
  names: { team: string; name: string };
  /** Together or Pairs, where there are no teams to name. */
  isSmall: boolean;
  /** Those on this device who may guess now. */
  guessers: PlayerView[];
  /** Who may guess now, in a line. */
  guessing: string;
  colourOf(pawn: string): string;
  pawnName(pawn: string): string;
  /** Whose turn it was: the team's, or the explainer's. */
  sideName(turn: ClassicTurnView): string;
  /** This device holds the explainer's seat. */
  explains: boolean;
  /** It holds several seats, so nobody is "you". */
  isShared: boolean;
  /** It may confirm, hand over and pass. */
  isInCharge: boolean;
  /** Acts as `by`; by default as the explainer if that seat is here, or else as the host. */
  act<Do extends keyof ClassicActions>(
    does: Do,
    fields?: Fields<Do>,
    by?: string | null,
    onRefusal?: OnRefusal,
  ): Promise<boolean>;
}

/** In a small game. Pairs gives out the colours in the order of arrival. */
export function playerColour(player: string, { game, room }: Here): string {
  if (room.settings.game === "together") return "green";
  const order = (game as ClassicView | null)?.pawns.map((pawn) => pawn.team) ??
    inPlay(room).map(({ id }) => id);
  return PAWN_COLOURS[order.indexOf(player) % PAWN_COLOURS.length]!;
}

export function piecesOf(here: Here): Piece[] {
  const { game, room, isSmall, colourOf, pawnName } = tableOf(here), { turn } = game;
  const isPairs = game.game === "pairs";
  const playersOf = (team: string) => room.players.filter((p) => isSmall || p.team === team);
  const pawns = game.pawns
    .filter(({ team, next_explainer }) =>
      !isPairs || next_explainer || game.winners.includes(team)
    );
  return pawns.map(({ team, position }) => ({
    id: team,
    colour: colourOf(team),
    name: pawnName(team),
    players: isPairs ? undefined : list(playersOf(team).map((p) => p.name)),
    position,
    isActive: (team === turn.team || team === turn.partner) && game.phase !== "finished",
  }));
}

export const useTable = (): Table => tableOf(useHere());

export function tableOf(here: Here): Table {
  const game = here.game as ClassicView;
  const { explainer } = game.turn, isSmall = game.game !== "classic";
  const sideName = (turn: ClassicTurnView) =>
    isSmall ? here.nameOf(turn.explainer) : teamName(turn.team);
  const explains = explainer !== null && here.you.players.includes(explainer);
  const mine = here.mine.filter((player) => !player.benched);
  return {
    ...here,
    mine,
    game,
    rules: here.room.settings.classic,
    isSmall,
    sideName,
    guessers: here.mine.filter(({ id }) => game.guessers.includes(id)),
    guessing: t("small.guessing", { names: list(game.guessers.map(here.nameOf)) }),
    colourOf: (pawn) => isSmall ? playerColour(pawn, here) : pawn,
    pawnName: (pawn) =>
      game.game === "pairs" ? here.nameOf(pawn) : isSmall ? t("small.everyone") : teamName(pawn),
    names: { team: sideName(game.turn), name: here.nameOf(explainer) },
    explains,
    isShared: here.mine.length > 1,
    isInCharge: here.you.host || (explains && !here.pause),
    // Only the host can act in a pause.
    act(does, fields, by = explains && !here.pause ? explainer : null, onRefusal) {
      return here.send(
        { type: "play", about: here.moment, do: does, fields: { ...fields, by } },
        onRefusal,
      );
    },
  };
}
