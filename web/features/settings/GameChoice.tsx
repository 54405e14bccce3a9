import { GAME_NAMES, useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";

export function GameChoice() {
  const { room, you, send } = useRoomState();
  const chosen = room.settings.game;
  // The top bar names the game, unless it is showing the player's own name.
  if (!you.host) {
    return you.players.length === 1 ? <h1 class="summary">{t(`game.${chosen}`)}</h1> : null;
  }
  return (
    <div class="game-choice" role="group" aria-label={t("lobby.game")}>
      {GAME_NAMES.map((game) => (
        <Button
          key={game}
          aria-pressed={game === chosen}
          onClick={() => send({ type: "configure", changes: { game } })}
        >
          {t(`game.${game}`)} <small>{t(`game.${game}.for`)}</small>
        </Button>
      ))}
    </div>
  );
}
