import { GAME_FACTS, type GameName, type RoomView } from "../../protocol.ts";
import { GAME_NAMES, inPlay, useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";

/** With too few for the chosen game: those that they are enough for, the list's last ones first. */
function gamesFor({ players, settings, unready }: RoomView): GameName[] | undefined {
  const fits = (game: GameName) => GAME_FACTS[game].fewest <= players.length;
  const games = GAME_NAMES.filter(fits).reverse();
  return unready && !fits(settings.game) && games.length ? games : undefined;
}

const isCrowded = (room: RoomView) => inPlay(room).length > GAME_FACTS[room.settings.game].most;

/** On a phone the offer is below the QR code, which mustn't move while friends scan it. */
export function WayToOffer() {
  const { room, you } = useRoomState();
  if (!you.host || !(gamesFor(room) || isCrowded(room))) return null;
  const reveal = () => document.querySelector<HTMLElement>(".offer button")?.focus();
  return (
    <button type="button" class="to-offer" onClick={reveal}>
      {t(isCrowded(room) ? "offer.sit" : "offer.see")}
    </button>
  );
}

/** What can be played instead when there are too few for the chosen game, or too many. */
export function Offer() {
  const { room, send } = useRoomState(), { players } = room, games = gamesFor(room);
  if (isCrowded(room)) {
    return (
      <section class="paper stack offer">
        <p>{t("offer.sit")}</p>
        <div class="tools">
          {inPlay(room).filter(({ bot }) => !bot).map(({ id, name }) => (
            <Button
              key={id}
              onClick={() => send({ type: "stepout", player: id })}
            >
              <bdi>{name}</bdi>
            </Button>
          ))}
        </div>
      </section>
    );
  }
  if (!games) return null;
  return (
    <section class="paper stack offer">
      <p>{t("offer", { n: players.length })}</p>
      <div class="tools">
        {games.map((game) => (
          <Button
            key={game}
            onClick={() => send({ type: "configure", changes: { game } })}
          >
            {t("offer.play", { game: t(`game.${game}`) })}
          </Button>
        ))}
      </div>
    </section>
  );
}
