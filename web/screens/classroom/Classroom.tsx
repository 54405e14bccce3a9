// The teacher's screen and the television's, and that of a pupil who isn't at a game.

import { Invite } from "../../features/invite/Invite.tsx";
import { Learners } from "../../features/lesson/Learners.tsx";
import { LearntButton } from "../../features/lesson/LearntButton.tsx";
import { Hat } from "../../features/lists/Hat.tsx";
import { WholeHat } from "../../features/lists/WholeHat.tsx";
import { WordsRow } from "../../features/lists/WordsRow.tsx";
import { Expiry } from "../../features/settings/Expiry.tsx";
import { GameChoice } from "../../features/settings/GameChoice.tsx";
import { Presets } from "../../features/settings/Presets.tsx";
import { Summary } from "../../features/settings/Summary.tsx";
import { WayToPlay } from "../../features/settings/WayToPlay.tsx";
import { GAME_FACTS, TABLE_SIZES } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip, Chips } from "../../ui/Choices.tsx";
import { Tables } from "./Tables.tsx";
import { TeacherControls } from "./TeacherControls.tsx";

export function Classroom() {
  const { room: { settings, scores }, you, mine: [me], tables } = useRoomState();
  const { hasCards } = GAME_FACTS[settings.game], isLobby = !tables.length;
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
          {scores.length > 0 && <h2 class="summary">{t("class.over")}</h2>}
          {isLobby && you.host && <Plan hasCards={hasCards} />}
          {isLobby && me && hasCards && settings.learning && <Learners />}
          {isLobby && hasCards && settings.hat && (you.host ? <WholeHat /> : <Hat />)}
          {me && <LearntButton />}
          <Tables />
          {isLobby && <Summary />}
          {isLobby && <Expiry />}
        </div>
      </main>
      {you.host && <TeacherControls />}
      {me && (isLobby || scores.length > 0) && (
        <footer class="starter">
          <p class="waiting">{t("lobby.waitingForHost")}</p>
        </footer>
      )}
    </>
  );
}

function Plan({ hasCards }: { hasCards: boolean }) {
  const { room: { settings, players }, send } = useRoomState();
  const fewest = GAME_FACTS[settings.game].fewest;
  return (
    <>
      <GameChoice />
      <Presets />
      <WayToPlay />
      <WordsRow hasCards={hasCards} />
      <Chips label={t("class.size")}>
        {TABLE_SIZES.filter((size) => size >= fewest).map((size) => (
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
