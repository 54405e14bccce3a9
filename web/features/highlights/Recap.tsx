// How the game went.

import { save } from "../../device/save.ts";
import { useRoomState } from "../../room/state.ts";
import { language, list, t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Pawn } from "../board/Pawn.tsx";
import { awardsFor } from "./awards.ts";
import { drawPoster, type Lines } from "./picture.ts";
import { placesOf, verdictOf } from "./places.ts";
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
  const awards = awardsFor(Object.fromEntries(present), knows_guessers);
  const timed = (["fastest", "hardest"] as const).flatMap((which) => {
    const each = recap[which];
    if (!each || (which === "hardest" && each.word === recap.fastest?.word)) return [];
    const took = t("recap.took", { name: nameOf(each.explainer), n: each.seconds });
    return [[t(`recap.${which}`), each.word, took] as Lines];
  });
  const savePicture = async () => {
    const picture = await drawPoster({
      caption: `${t(`game.${state.room.settings.game}`)} · ${
        new Date().toLocaleDateString(language())
      }`,
      verdict: verdictOf(state),
      pieces: placesOf(state).flatMap(({ pieces }) => pieces),
      awards: [
        ...awards.map((
          { award, players, n },
        ): Lines => [t(`award.${award}`), named(players), t(`award.${award}.for`, { n })]),
        ...timed,
      ],
    });
    save(`${t("recap")}.png`, picture);
  };
  return (
    <div class="recap">
      {!isScreen && <Button icon="download" onClick={savePicture}>{t("recap.save")}</Button>}
      <section class="paper">
        <h3>{t("recap.race")}</h3>
        <Race race={recap.race} pieces={piecesOf(state)} finish={game.finish} />
        <div class="timed">
          {timed.map(([title, word, took]) => (
            <p key={title}>
              <small>{title}</small>
              <b translate={false}>
                <bdi>{word}</bdi>
              </b>
              <small>{took}</small>
            </p>
          ))}
        </div>
      </section>
      <ul class="awards">
        {awards.map(({ award, players, n }) => (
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
