// What several phases tell the players.

import type { ComponentChildren } from "preact";
import { Meaning } from "../lesson/Meaning.tsx";
import type { ClassicTurnView } from "../protocol.ts";
import { Mask } from "../table/Mask.tsx";
import { Pawn } from "../table/Pawn.tsx";
import { list, t, teamName } from "../text/t.ts";
import { Icon } from "../ui/Icon.tsx";
import { useTable } from "./table.ts";

/** Says whose turn it is, above what this player should do about it. */
export function Notice({ children, look = "" }: { children: ComponentChildren; look?: string }) {
  const { game, names, nameOf, colourOf } = useTable(), { turn } = game;
  const title = game.game === "together"
    ? t("small.turn", { round: game.round, n: game.last_round! })
    : turn.partner
    ? t("small.pair", { ...names, partner: nameOf(turn.partner) })
    : t(turn.stealing ? "stealing.title" : "turn.of", names);
  return (
    <section class={`paper notice ${look}`}>
      <p class={turn.stealing ? "ribbon stealing" : "ribbon"}>
        {turn.stealing ? <Mask /> : <Pawn team={colourOf(turn.team)} />}
        {title}
      </p>
      {children}
    </section>
  );
}

/** The words that are out of play, lying on the table. The latest comes first. */
export function Played({ turn, label }: { turn: ClassicTurnView; label: string }) {
  const { isSmall } = useTable();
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
export function LastRound() {
  const last = useTable().game.last_turn;
  return last?.stealing
    ? <Played turn={last} label={t("turn.last", { team: teamName(last.team) })} />
    : null;
}

export function WhoIsNext() {
  const { game, nameOf, isSmall } = useTable();
  if (game.game !== "together" && game.round === game.last_round) {
    return <p class="alarm">{t("ending.round")}</p>;
  }
  if (isSmall) return null;
  const index = game.pawns.findIndex((pawn) => pawn.team === game.turn.team);
  const home = game.pawns.filter((pawn) => pawn.position === game.finish);
  if (home.length) {
    return (
      <p class="alarm">
        {t("turn.lastRound", {
          n: home.length,
          teams: list(home.map((pawn) => teamName(pawn.team))),
        })}
      </p>
    );
  }
  const following = [...game.pawns.slice(index + 1), ...game.pawns.slice(0, index)];
  const next = following.find((pawn) => pawn.next_explainer);
  if (!next) return null;
  const names = { team: teamName(next.team), name: nameOf(next.next_explainer) };
  return <p class="hint next">{t(next.owed_stealing ? "turn.owed" : "turn.next", names)}</p>;
}
