import { useState } from "preact/hooks";
import { addressOf } from "../../device/route.ts";
import { isMuted, setMuted } from "../../device/sound.ts";
import { AllowedButton } from "../../features/chat/AllowedButton.tsx";
import { OwnRoom } from "../../features/keys/OwnRoom.tsx";
import { Reactions } from "../../features/party/Reactions.tsx";
import { Expiry } from "../../features/settings/Expiry.tsx";
import { ComputerVoiceSwitch } from "../../features/voice/ComputerVoice.tsx";
import { MicrophoneSwitch } from "../../features/voice/Switches.tsx";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Switch } from "../../ui/Choices.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { PageLanguage } from "../../ui/LanguageSelect.tsx";

export function Menu() {
  const { room, game, parts, you, mine, isScreen, isClass, isLastRound, show, send } =
    useRoomState();
  const [hasSound, setHasSound] = useState(!isMuted());
  const Tools = game && parts.Tools;
  const playOn = async () => await send({ type: "wind", last: false }) && show(null);
  const stepOut = async () => await send({ type: "stepout", player: mine[0]!.id }) && show(null);
  const switchSound = (on: boolean) => {
    setMuted(!on);
    setHasSound(on);
  };
  return (
    <>
      <Reactions />
      {Tools && <Tools />}
      <div class="menu">
        {game && !room.settings.typed && <AllowedButton look="row" />}
        {!IS_POCKET && (
          <Button look="row" icon="invite" onClick={() => show("invite")}>
            {t("menu.invite")}
          </Button>
        )}
        {mine.length === 1 && !mine[0]!.out && (
          <Button look="row" icon="pause" onClick={stepOut}>{t("out.go")}</Button>
        )}
        {game && (!isClass || you.host) && (
          <Button
            look="row"
            icon="people"
            onClick={() => show("teams")}
          >
            {t("menu.teams")}
          </Button>
        )}
        {!IS_POCKET && !isScreen && (
          <a class="button row" href={addressOf(room.code, true)} target="_blank" rel="noopener">
            <Icon name="screen" />
            {t("menu.screen")}
          </a>
        )}
        {!IS_POCKET && !isScreen && (
          <Button look="row" icon="phone" onClick={() => show("borrow")}>{t("borrow")}</Button>
        )}
        {!IS_POCKET && you.host && (
          <Switch
            icon="lock"
            label={t("lock")}
            on={room.locked}
            onChange={(locked) => send({ type: "lock", locked })}
          />
        )}
        <Button look="row" icon="help" onClick={() => show("help")}>{t("help")}</Button>
        <Switch icon="sound" label={t("menu.sound")} on={hasSound} onChange={switchSound} />
        {!IS_POCKET && mine.length > 0 && <MicrophoneSwitch />}
        <ComputerVoiceSwitch />
        <PageLanguage />
        {game && you.host && (
          <Button look="row" icon="settings" onClick={() => show("settings")}>
            {t("settings")}
          </Button>
        )}
        {game && you.host && game.phase !== "finished" && (
          <Button
            look="row"
            icon="timer"
            onClick={() => isLastRound ? playOn() : show("wind")}
          >
            {t(isLastRound ? "ending.back" : "ending.call")}
          </Button>
        )}
        {game && you.host && (
          <Button look="row" icon="mistake" onClick={() => show("end")}>{t("menu.end")}</Button>
        )}
        {!IS_POCKET && mine.length > 0 && !isClass && !(you.host && you.may_delete) && (
          <OwnRoom look="row" />
        )}
        {you.may_delete && (
          <Button
            look="row"
            icon="bin"
            onClick={() => show(isClass ? "eraseClass" : "erase")}
          >
            {t(isClass ? "class.erase" : "room.erase")}
          </Button>
        )}
        {!IS_POCKET && ((you.host && !isClass) || mine.length > 0) && (
          <Button
            look="row"
            icon="leave"
            onClick={() => show("leave")}
          >
            {t("menu.leave")}
          </Button>
        )}
      </div>
      <Expiry />
    </>
  );
}
