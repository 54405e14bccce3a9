import { MOST_PLAYERS, type RoomView, type Settings } from "../protocol.ts";
import { inPlay, useHere } from "../room/here.ts";
import { t } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";

const FOR_SO_MANY: Record<number, Settings["game"][]> = {
  2: ["together"],
  3: ["pairs", "together", "dice"],
};
const TOO_FEW = ["teams", "short_team", "few_players", "three_players"];

const gamesFor = ({ players, unready }: RoomView) =>
  TOO_FEW.includes(unready ?? "") && FOR_SO_MANY[players.length];

const isCrowded = (room: RoomView) => inPlay(room).length > MOST_PLAYERS[room.settings.game];

/** On a phone the offer is below the QR code, which mustn't move while friends scan it. */
export function WayToOffer() {
  const { room, you } = useHere();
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
  const { room, send } = useHere(), { players } = room, games = gamesFor(room);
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
