import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { keepFocus } from "../../ui/keepFocus.ts";

/** What a guesser can ask of a computer that is explaining. */
export function Prompts() {
  const { you: { prompts }, moment, send } = useRoomState();
  if (!prompts) return null;
  const { has_more, wants_clue, you_pass, passing, needed } = prompts;
  // The word may end just as they tap.
  const ask = (wish: "clue" | "pass") => send({ type: "prompt", about: moment, wish }, () => true);
  return (
    <div class="prompts">
      <Button
        icon="bulb"
        aria-disabled={!has_more || wants_clue}
        onMouseDown={keepFocus}
        onClick={() => ask("clue")}
      >
        {t("solo.more")}
      </Button>
      <Button
        icon="skip"
        aria-disabled={you_pass}
        onMouseDown={keepFocus}
        onClick={() => ask("pass")}
      >
        {t("solo.pass")}
        {needed > 1 && passing > 0 && ` ${passing}/${needed}`}
      </Button>
    </div>
  );
}
