// The teacher's screen and the television's, and that of a pupil who isn't at a game.

import { GAMES } from "../games.ts";
import { Learners } from "../lesson/Learners.tsx";
import { LearntButton } from "../lesson/LearntButton.tsx";
import { GameChoice } from "../lobby/GameChoice.tsx";
import { Invite } from "../lobby/Invite.tsx";
import { Presets } from "../lobby/Presets.tsx";
import { Summary } from "../lobby/Summary.tsx";
import { FEWEST_PLAYERS } from "../protocol.ts";
import { Expiry } from "../room/Expiry.tsx";
import { useHere } from "../room/here.ts";
import { WayToPlay } from "../talk/WayToPlay.tsx";
import { t } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { Chip, Chips } from "../ui/Choices.tsx";
import { Hat } from "../words/Hat.tsx";
import { WholeHat } from "../words/WholeHat.tsx";
import { WordsRow } from "../words/WordsRow.tsx";
import { Desk } from "./Desk.tsx";
import { Tables } from "./Tables.tsx";

const SIZES = [2, 3, 4, 5, 6, 7, 8];

export function Classroom() {
  const { room: { settings }, you, mine: [me], tables } = useHere();
  const { hasCards } = GAMES[settings.game], isLobby = !tables.length;
  const showsInvite = isLobby && !me;
  return (
    <>
      <main class={`lobby classroom ${showsInvite ? "inviting" : me ? "" : "racing"}`}>
        {showsInvite && (
          <section class="paper">
            <Invite />
          </section>
        )}
        <div class="stack">
          {me && (
            <h1 class="summary">
              {me.table ? t("class.yours", { n: me.table }) : t("class.wait")}
            </h1>
          )}
          {isLobby && you.host && <Plan hasCards={hasCards} />}
          {isLobby && me && hasCards && settings.learning && <Learners />}
          {isLobby && hasCards && settings.hat && (you.host ? <WholeHat /> : <Hat />)}
          {me && <LearntButton />}
          <Tables />
          {isLobby && <Summary />}
          {isLobby && <Expiry />}
        </div>
      </main>
      {you.host && <Desk />}
      {me && isLobby && (
        <footer class="starter">
          <p class="waiting">{t("lobby.waitingForHost")}</p>
        </footer>
      )}
    </>
  );
}

function Plan({ hasCards }: { hasCards: boolean }) {
  const { room: { settings, players }, send } = useHere();
  const fewest = FEWEST_PLAYERS[settings.game];
  return (
    <>
      <GameChoice />
      <Presets />
      <WayToPlay />
      <WordsRow hasCards={hasCards} />
      <Chips label={t("class.size")}>
        {SIZES.filter((size) => size >= fewest).map((size) => (
          <Chip
            key={size}
            on={size === Math.max(fewest, settings.table_size!)}
            onClick={() => send({ type: "configure", changes: { table_size: size } })}
          >
            {size}
          </Chip>
        ))}
        <Button icon="shuffle" disabled={!players.length} onClick={() => send({ type: "shuffle" })}>
          {t("class.split")}
        </Button>
      </Chips>
    </>
  );
}
