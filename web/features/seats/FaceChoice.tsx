import { FACES, type PlayerView } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Face } from "./Face.tsx";

export function FaceChoice({ player }: { player: PlayerView }) {
  const { send } = useRoomState();
  return (
    <fieldset>
      <legend>{t("face.choose")}</legend>
      <div class="faces">
        {Array.from({ length: FACES }, (_, face) => (
          <IconButton
            key={face}
            label={t("face", { n: face + 1 })}
            aria-pressed={face === player.face}
            onClick={() => send({ type: "face", player: player.id, face })}
          >
            <Face face={face} />
          </IconButton>
        ))}
      </div>
    </fieldset>
  );
}
