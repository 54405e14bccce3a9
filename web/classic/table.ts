// The game of Alias as this device sees it.

import type { ClassicActions, ClassicHouseRules, ClassicView } from "../protocol.ts";
import { type Here, useHere } from "../room/here.ts";
import { teamName } from "../text/t.ts";

type Fields<Do extends keyof ClassicActions> = Omit<ClassicActions[Do], "by">;

export interface Table extends Here {
  game: ClassicView;
  rules: ClassicHouseRules;
  /** The names of the team in turn and its explainer, ready for the catalogue's blanks. */
  names: { team: string; name: string };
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
  ): Promise<boolean>;
}

export function useTable(): Table {
  const here = useHere();
  const game = here.game as ClassicView;
  const { team, explainer } = game.turn;
  const explains = explainer !== null && here.you.players.includes(explainer);
  return {
    ...here,
    game,
    rules: here.room.settings.classic,
    names: { team: teamName(team), name: here.nameOf(explainer) },
    explains,
    isShared: here.mine.length > 1,
    isInCharge: here.you.host || (explains && !here.pause),
    // Only the host can act in a pause.
    act(does, fields, by = explains && !here.pause ? explainer : null) {
      return here.send({ type: "play", about: here.moment, do: does, fields: { ...fields, by } });
    },
  };
}
