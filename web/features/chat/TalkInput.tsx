import type { InputHTMLAttributes, Ref } from "preact";
import { languageName } from "../../text/language.ts";
import { t } from "../../text/t.ts";
import { IconButton } from "../../ui/Button.tsx";
import { keepFocus } from "../../ui/keepFocus.ts";

// Safari ends a composition just before the Enter that ended it, and marks that key with this.
const INPUT_METHOD_KEY = 229;

interface Props extends Pick<InputHTMLAttributes<HTMLInputElement>, "lang" | "value" | "onInput"> {
  box: Ref<HTMLInputElement>;
  does: "clue" | "guess";
  /** The language to type in, where the player might not expect it. */
  tongue?: string;
  canSend?: boolean;
}

/** The box for a clue or a guess, and the button that submits its form. */
export function TalkInput({ box, does, tongue, canSend = true, ...rest }: Props) {
  const label = t(`talk.${does}`);
  return (
    <>
      <input
        {...rest}
        ref={box}
        dir="auto"
        aria-label={label}
        placeholder={tongue ? `${languageName(tongue)} · ${label}` : label}
        autocomplete="off"
        autocapitalize="none"
        enterkeyhint="send"
        onKeyDown={(event) => {
          const isComposing = event.isComposing || event.keyCode === INPUT_METHOD_KEY;
          if (event.key === "Enter" && isComposing) event.preventDefault();
        }}
      />
      {canSend && (
        <IconButton
          type="submit"
          look="main send"
          icon="send"
          label={t("talk.send")}
          onMouseDown={keepFocus}
        />
      )}
    </>
  );
}
