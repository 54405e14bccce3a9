// All that makes a game felt: by ear, by touch, from a sofa and from another tab.

import { useEffect, useRef, useState } from "preact/hooks";
import { stayAwake } from "../../device/awake.ts";
import {
  obeySilentSwitch,
  overrideSilentSwitch,
  play,
  type Sound,
  vibrate,
} from "../../device/sound.ts";
import { type RoomState, useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { useTicking } from "../../ui/hooks.ts";
import { Mask } from "../board/Mask.tsx";
import { LAST_SECONDS, secondsLeft } from "../board/SandTimer.tsx";
import { useIsSpeaker } from "../voice/voice.ts";
import { Announcer } from "./Announcer.tsx";
import { Tip } from "./Tip.tsx";

const LOOK_MS = 250;
const FLOURISH_MS = 2000;

/** The stage shows the word and the seconds itself. */
const isOnStage = () => Boolean(document.querySelector(".stage"));

export function Show() {
  const state = useRoomState(), { room, game, you, pause, isScreen, isLive, botSpeed } = state;
  const scene = game ? state.parts.sceneOf(state) : undefined;
  const timer = pause ? undefined : scene?.timer;
  useTicking(Boolean(timer), LOOK_MS);
  const seconds = timer && Math.ceil(secondsLeft(timer, state.now()));
  const isLate = seconds !== undefined && seconds > 0 && seconds <= LAST_SECONDS && !botSpeed;
  const isAwaited = !pause && Boolean(scene?.awaited.some((id) => you.players.includes(id)));
  const [flourish, setFlourish] = useState<{ key: string; is: string; text: string }>();
  // Whether this is the explainer's device, or one that is passed round.
  const keepsTime = useRef(false);
  const isSpeaker = useIsSpeaker(room.code);
  const makeBellHeard = () =>
    (keepsTime.current || isScreen) && !isSpeaker && !botSpeed &&
    overrideSilentSwitch();
  useEffect(obeySilentSwitch, [isSpeaker]);
  // A second early, since the phone takes a moment to change over.
  useOnNew(state, seconds === 1, makeBellHeard);

  const mark = (sound: Sound, isForAll = false) => {
    if (botSpeed === "skipped") return;
    if (isForAll || isScreen || scene?.leads) play(sound);
    if (isForAll || scene?.leads) vibrate(sound);
  };
  useOnNew(state, isScreen && room.players.length, (before) => {
    if (room.players.length > Number(before)) play("joined");
  });
  useOnNew(state, scene?.ended?.key, () => {
    const { key, mark: how, word } = scene!.ended!;
    mark(how);
    if (isScreen && how === "correct" && word && !isOnStage()) {
      setFlourish({ key, is: "guessed", text: word });
    }
  });
  useOnNew(state, scene?.occasion?.key, () => {
    const { key, is } = scene!.occasion!;
    if (is === "timeUp") {
      makeBellHeard();
      const text = keepsTime.current ? t("open.title") : "";
      setFlourish({ key, is: text ? "rung own" : "rung", text });
      keepsTime.current = false;
    }
    mark(is, is !== "stealing" && !botSpeed);
    if (is === "stealing") setFlourish({ key, is, text: t("stealing.title") });
  });
  // After the bell has been dealt with, since in Dice the next timer is running by then.
  useEffect(() => {
    const holdsWord = Object.keys(you.secrets).length > 0;
    if (timer) keepsTime.current = scene!.leads && (holdsWord || !state.typed);
  });
  useOnNew(state, isLate && seconds, () => mark(seconds === LAST_SECONDS ? "hurry" : "tick"));
  // A device that is passed round is being looked at, and so is one that has just held the card.
  const mayBeElsewhere = document.hidden || (you.players.length === 1 && game?.phase !== "review");
  useOnNew(state, isAwaited, () => mayBeElsewhere && mark("yourTurn", true));
  // With large text the screen scrolls, and a new word must not begin out of sight.
  useEffect(() => void document.querySelector("main")?.scrollTo(0, 0), [state.moment]);

  useEffect(() => {
    const timer = setTimeout(() => setFlourish(undefined), FLOURISH_MS);
    return () => clearTimeout(timer);
  }, [flourish]);
  useEffect(() => {
    const name = t(`game.${room.settings.game}`);
    document.title = isAwaited ? `${t("show.yourTurn")} · ${name}` : name;
    return () => void (document.title = t("name"));
  }, [isAwaited, room.settings.game]);
  const isResting = !isLive || (!isScreen && (Boolean(pause) || game?.phase === "finished"));
  useEffect(() => isResting ? undefined : stayAwake(), [isResting]);

  return (
    <>
      {isLate && (
        <div
          key={seconds}
          class="hurry"
          data-text={isScreen && !isOnStage() ? seconds : ""}
          aria-hidden
        />
      )}
      {flourish && (
        <div key={flourish.key} class={`flourish ${flourish.is}`} aria-hidden>
          <p data-text={flourish.text}>{flourish.is === "stealing" && <Mask />}</p>
        </div>
      )}
      {scene && isLive && !isScreen && !pause && <Tip tips={scene.tips} />}
      <Announcer scene={scene} seconds={seconds} />
    </>
  );
}

/** Not for what was so when the page opened, or came about while it was away. */
function useOnNew<T>({ isLive }: RoomState, value: T, then: (before: T) => void): void {
  const seen = useRef<{ value: T }>(undefined);
  useEffect(() => {
    if (value && isLive && seen.current && seen.current.value !== value) then(seen.current.value);
    seen.current = isLive ? { value } : undefined;
  }, [value, isLive]);
}
