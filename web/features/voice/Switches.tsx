import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Switch } from "../../ui/Choices.tsx";
import { later } from "../../ui/later.tsx";
import { setVoice, useIsSpeaker, useVoice } from "./voice.ts";

const Microphone = later("Microphone");

function useSwitch(): [boolean, (on: boolean) => void] {
  const { code } = useRoomState().room;
  return [
    useIsSpeaker(code),
    (on) => setVoice({ room: on ? code : "", trouble: undefined, heard: undefined }),
  ];
}

/** The line under the top bar, once this player has asked for the microphone. */
export function VoiceStatus() {
  const [isOn] = useSwitch(), { trouble } = useVoice(), { mine } = useRoomState();
  return mine.length > 0 && (isOn || trouble) ? <Microphone /> : null;
}

export function MicrophoneButton() {
  const [isOn, turn] = useSwitch();
  return (
    <IconButton
      look="microphone"
      icon="microphone"
      label={t("voice.speak")}
      aria-pressed={isOn}
      onClick={() => turn(!isOn)}
    />
  );
}

export function MicrophoneSwitch() {
  const { room, game, typed, show } = useRoomState();
  const [isOn, turn] = useSwitch();
  const isTyped = typed || room.settings.typed || (!game && room.players.some(({ bot }) => bot));
  const change = (on: boolean) => {
    turn(on);
    // The line that says how it went is behind the menu.
    show(null);
  };
  const label = t(isTyped ? "voice.speak" : "voice.referee");
  return <Switch icon="microphone" label={label} on={isOn} onChange={change} />;
}
