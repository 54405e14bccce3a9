import { useState } from "preact/hooks";
import { Mask } from "../../features/board/Mask.tsx";
import { Pawn } from "../../features/board/Pawn.tsx";
import { GAMES } from "../../games/all.ts";
import type { GameName } from "../../protocol.ts";
import { GAME_NAMES } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Chip } from "../../ui/Choices.tsx";
import { Icon } from "../../ui/Icon.tsx";

export function Help({ first = GAME_NAMES[0]! }: { first?: GameName }) {
  const [game, setGame] = useState(first);
  return (
    <>
      <div class="chips">
        {GAME_NAMES.map((each) => (
          <Chip key={each} on={each === game} onClick={() => setGame(each)}>
            {t(`game.${each}`)}
          </Chip>
        ))}
      </div>
      {GAMES[game].help.map(([topic, picture]) => (
        <section key={topic} class="rule">
          <div class={`picture of-${picture}`}>
            {picture === "pawn"
              ? <Pawn team="red" />
              : picture === "mask"
              ? <Mask />
              : <Icon name={picture} />}
          </div>
          <h3>{t(`help.${topic}.title`)}</h3>
          <p>{t(`help.${topic}`)}</p>
        </section>
      ))}
      <p class="hint">{t(`game.${game}.ours`)}</p>
    </>
  );
}
