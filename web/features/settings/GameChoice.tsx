import { GAME_FACTS, type GameName } from "../../protocol.ts";
import { GAME_NAMES, useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";

export function GamePicture({ game }: { game: GameName }) {
  const { Picture } = useRoomState().games[game];
  return (
    <svg class="game-picture" viewBox="0 0 96 60" aria-hidden="true">
      <Picture />
    </svg>
  );
}

/** Those that suit the head count come first. */
export function GameChoice() {
  const { room: { settings, players }, send } = useRoomState();
  const heads = settings.table_size ?? players.length;
  const fits = (game: GameName) =>
    GAME_FACTS[game].fewest <= heads && heads <= GAME_FACTS[game].most;
  return (
    <div class="choices" role="group" aria-label={t("lobby.game")}>
      {[...GAME_NAMES.filter(fits), ...GAME_NAMES.filter((game) => !fits(game))].map((game) => (
        <Button
          key={game}
          look={fits(game) || heads < 2 ? "choice" : "choice unfit"}
          aria-pressed={game === settings.game}
          onClick={() => send({ type: "configure", changes: { game } })}
        >
          <GamePicture game={game} />
          {t(`game.${game}`)} <small>{t(`game.${game}.for`)}</small>
        </Button>
      ))}
    </div>
  );
}
