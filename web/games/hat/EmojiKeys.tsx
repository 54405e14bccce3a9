import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";

// Each is one code point, and old enough for any phone.
const EMOJI = [
  ..."😀😢😡😱😴😍🤒🤔👍👎👋👀👂👃👄💪👣🧠💀👶👩👨👵👮👑👻🏃💃🏊🙏",
  ..."🐶🐱🐴🐮🐷🐭🐻🦁🐘🐵🐔🐦🐟🐍🐸🐝🦋🌳🌹🍂🌞🌙⭐⚡🌈🔥💧⛄🌊🗻🌍💨",
  ..."🍎🍌🥕🍞🧀🍖🥚🍕🍰🍬☕🍷🥛🍴🏠🏫🏥🏰🏭🚪🛁🚽🚗🚂🚲🚀⛵🚌",
  ..."👕👗👟🎩👓💍👜⚽🎲🏆🎵🎸🎨🎬🎁🎉📖📝📱💻📷📺💡🔑🔨🔪💰⏰💊📦🔔🧹",
  ..."➕➖❌✅❓🔁🔼🔽⏩🔴🔵⚫⚪💚💛💔💤💥💬",
];

/** For a laptop, whose keyboard has none. */
export function EmojiKeys({ onKey }: { onKey(text: string): void }) {
  return (
    <div class="emoji-keys" role="group" aria-label={t("round.emoji")}>
      {EMOJI.map((emoji) => (
        <Button
          key={emoji}
          look="quiet"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onKey(emoji)}
        >
          {emoji}
        </Button>
      ))}
    </div>
  );
}
