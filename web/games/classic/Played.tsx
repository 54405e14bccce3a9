import { Pawn } from "../../features/board/Pawn.tsx";
import { Meaning } from "../../features/lesson/Meaning.tsx";
import type { ClassicTurnView } from "../../protocol.ts";
import { t, teamName } from "../../text/t.ts";
import { Icon } from "../../ui/Icon.tsx";
import { useAlias } from "./state.ts";

/** The words that are out of play, lying on the table. The latest comes first. */
export function Played({ turn, label }: { turn: ClassicTurnView; label: string }) {
  const { isSmall } = useAlias();
  const marked = turn.cards.flatMap((card, index) =>
    card.mark ? [{ ...card, mark: card.mark, index }] : []
  );
  if (!marked.length) return null;
  return (
    <ul class="played" tabIndex={0} aria-label={label}>
      {marked.reverse().map(({ word, mark, team, index }) => (
        <li key={index} class={mark}>
          {team && (turn.stealing || team !== turn.team)
            ? <Pawn team={team} />
            : <Icon name={mark} />}
          <bdi>{word}</bdi>
          <Meaning word={word} />
          <span class="unseen">
            {team && !isSmall ? t("card.gotIt", { team: teamName(team) }) : t(`card.${mark}`)}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** A stealing round has no review, so its words stay on the table into the next turn. */
export function LastStealingRound() {
  const last = useAlias().game.last_turn;
  return last?.stealing
    ? <Played turn={last} label={t("turn.last", { team: teamName(last.team) })} />
    : null;
}
