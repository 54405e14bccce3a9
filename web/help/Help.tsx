import { useState } from "preact/hooks";
import { GAME_NAMES, GAMES } from "../games.ts";
import type { Settings } from "../protocol.ts";
import { Mask } from "../table/Mask.tsx";
import { Pawn } from "../table/Pawn.tsx";
import { type Key, t } from "../text/t.ts";
import { Chip } from "../ui/Choices.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";

type Topic<K = Key> = K extends `help.${infer Name}.title` ? Name : never;
export type Rule = [topic: Topic, picture: IconName | "pawn" | "mask"];

export function Help({ first = "classic" }: { first?: Settings["game"] }) {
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
      {GAMES[game].rules.map(([topic, picture]) => (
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
