// How the game went.

import type { TimedWord } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { list, t } from "../../text/t.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Pawn } from "../board/Pawn.tsx";
import { awardsFor } from "./awards.ts";
import { Race } from "./Race.tsx";

const ICONS = {
  explainer: "bulb",
  guesser: "correct",
  thief: "eye",
  careful: "whistle",
  brave: "people",
} as const;
const NAMES_SHOWN = 3;
// Nobody can scroll a television.
const ROWS_ON_A_SCREEN = 10;

export function Recap() {
  const state = useRoomState(), { room: { recap, players }, game, isScreen, nameOf } = state;
  if (!recap || !game) return null;
  const { piecesOf } = state.parts, { tallies, wins, games, knows_guessers } = recap;
  const words = (id: string) =>
    (tallies[id]?.explained ?? 0) + (knows_guessers ? tallies[id]?.guessed ?? 0 : 0);
  const rows = [...players]
    .sort((a, b) => (wins[b.id] ?? 0) - (wins[a.id] ?? 0) || words(b.id) - words(a.id));
  const present = Object.entries(tallies).filter(([id]) => players.some((p) => p.id === id));
  const named = (ids: string[]) => {
    const n = ids.length - NAMES_SHOWN, names = ids.map(nameOf);
    return list(n > 1 ? [...names.slice(0, NAMES_SHOWN), t("join.others", { n })] : names);
  };
  return (
    <div class="recap">
      <section class="paper">
        <h3>{t("recap.race")}</h3>
        <Race race={recap.race} pieces={piecesOf(state)} finish={game.finish} />
        <div class="timed">
          <Timed title={t("recap.fastest")} timed={recap.fastest} />
          {recap.hardest?.word !== recap.fastest?.word && (
            <Timed title={t("recap.hardest")} timed={recap.hardest} />
          )}
        </div>
      </section>
      <ul class="awards">
        {awardsFor(Object.fromEntries(present), knows_guessers).map(({ award, players, n }) => (
          <li key={award} class="paper">
            <Icon name={ICONS[award]} />
            <p>
              <small>{t(`award.${award}`)}</small>
              <b>{named(players)}</b>
              <small>{t(`award.${award}.for`, { n })}</small>
            </p>
          </li>
        ))}
      </ul>
      <section class="paper">
        <table>
          <caption>{t("recap.games", { n: games })}</caption>
          <thead>
            <tr>
              <th scope="col">{t("player.name")}</th>
              <th scope="col">{t("recap.explained")}</th>
              {knows_guessers && <th scope="col">{t("recap.guessed")}</th>}
              <th scope="col">{t("recap.wins")}</th>
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, isScreen ? ROWS_ON_A_SCREEN : undefined).map((player) => {
              const { explained = 0, cards = 0, guessed = 0 } = tallies[player.id] ?? {};
              return (
                <tr key={player.id}>
                  <th scope="row">
                    <Pawn team={state.room.colours[state.pawnOf(player)]!} />{" "}
                    <bdi>{player.name}</bdi>
                  </th>
                  <td>{explained}/{cards}</td>
                  {knows_guessers && <td>{guessed}</td>}
                  <td>{wins[player.id] ?? 0}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
    </div>
  );
}

function Timed({ title, timed }: { title: string; timed: TimedWord | null }) {
  const { nameOf } = useRoomState();
  return timed && (
    <p>
      <small>{title}</small>
      <b translate={false}>
        <bdi>{timed.word}</bdi>
      </b>
      <small>{t("recap.took", { name: nameOf(timed.explainer), n: timed.seconds })}</small>
    </p>
  );
}
