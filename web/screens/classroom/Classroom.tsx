// The teacher's screen and the television's, and that of a pupil who isn't at a game.

import { useEffect } from "preact/hooks";
import { go } from "../../device/route.ts";
import { forget } from "../../device/storage.ts";
import { Invite } from "../../features/invite/Invite.tsx";
import { Learners } from "../../features/lesson/Learners.tsx";
import { LearntButton } from "../../features/lesson/LearntButton.tsx";
import { Hat } from "../../features/lists/Hat.tsx";
import { WholeHat } from "../../features/lists/WholeHat.tsx";
import { Expiry } from "../../features/settings/Expiry.tsx";
import { GameChoice } from "../../features/settings/GameChoice.tsx";
import { Presets } from "../../features/settings/Presets.tsx";
import { Summary } from "../../features/settings/Summary.tsx";
import { WayToPlay } from "../../features/settings/WayToPlay.tsx";
import { GAME_FACTS } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { keepCopy } from "./ClassJoin.tsx";
import { Plan } from "./Plan.tsx";
import { PickedNames } from "./Roster.tsx";
import { Tables } from "./Tables.tsx";
import { TeacherControls } from "./TeacherControls.tsx";

export function Classroom() {
  const {
    room: { code, settings, scores, classroom },
    you,
    mine: [me],
    tables,
    hasHat,
    send,
    show,
  } = useRoomState();
  const { hasCards } = GAME_FACTS[settings.game], isLobby = !tables.length;
  const showsInvite = isLobby && !me, homework = classroom?.homework[0];
  const release = () => {
    forget("name");
    return send({ type: "release" });
  };
  useEffect(() => void (me && keepCopy(code)), [me?.id]);
  return (
    <>
      <main class={`lobby classroom ${showsInvite ? "inviting" : me ? "" : "racing"}`}>
        {showsInvite && (
          <section class="paper">
            <Invite />
          </section>
        )}
        <div class="stack">
          {isLobby && you.host && (
            <Button
              look="way"
              icon="people"
              onClick={() => show("roster")}
            >
              <span>
                <bdi>{classroom?.name || t("class.unnamed")}</bdi>
                <small>{t("class.roster")}</small>
              </span>
            </Button>
          )}
          {isLobby && !you.host && classroom?.name && (
            <p class="summary" dir="auto">{classroom.name}</p>
          )}
          {you.host && <PickedNames />}
          {me && (
            <h1 class="summary">
              {me.table ? t("class.yours", { n: me.table }) : t("class.wait")}
            </h1>
          )}
          {scores.length > 0 && <h2 class="summary">{t("class.over")}</h2>}
          {isLobby && you.host && <Plan />}
          {isLobby && me && hasCards && settings.learning && <Learners />}
          {isLobby && hasHat && (you.host ? <WholeHat /> : <Hat />)}
          {me && <LearntButton />}
          {me && isLobby && homework && (
            <Button
              icon="pencil"
              onClick={() => go(`./?homework=${code}-${homework}`)}
            >
              {t("homework")}
            </Button>
          )}
          <Tables />
          {isLobby && you.host && (
            <>
              <GameChoice />
              <Presets />
              <WayToPlay />
            </>
          )}
          {isLobby && !you.host && <h2 class="summary">{t(`game.${settings.game}`)}</h2>}
          {isLobby && <Summary />}
          {isLobby && <Expiry />}
          {me && (
            <Button look="quiet" icon="leave" onClick={release}>
              {t("class.notMe", { name: me.name })}
            </Button>
          )}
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
