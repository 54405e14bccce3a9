import { REACTIONS } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Reaction } from "./Reaction.tsx";

/** Sends one to the shared screen, if there is one. */
export function Reactions() {
  const { room: { has_screen, settings }, mine: [me], isClass, send } = useRoomState();
  if (IS_POCKET || !me || !has_screen || !settings.reactions || isClass) return null;
  return (
    <div class="reactions" role="group" aria-label={t("reactions")}>
      {REACTIONS.map((reaction) => (
        <IconButton
          key={reaction}
          label={t(`reaction.${reaction}`)}
          // One too many is dropped, with no fuss.
          onClick={() =>
            send({ type: "react", player: me.id, reaction }, (code) => code === "too_fast")}
        >
          <Reaction is={reaction} />
        </IconButton>
      ))}
    </div>
  );
}
