// While the microphone is on: sends what this player says in play, and shows that it does.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Heard, VoiceState } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t, tOr } from "../../text/t.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { askAsAnyone } from "../keys/api.ts";
import { type Capture, capture } from "./capture.ts";
import { stream } from "./stream.ts";
import { setVoice, type Trouble, useVoice } from "./voice.ts";

const POLL_MS = 700;

const giveUp = (trouble?: Trouble) => setVoice({ room: "", trouble });

export function Microphone() {
  const { trouble } = useVoice();
  if (!trouble) return <Listener />;
  return (
    <div class="voice-line troubled">
      <p role="alert">{t(`voice.${trouble}`)}</p>
      <IconButton icon="mistake" label={t("close")} onClick={() => giveUp()} />
    </div>
  );
}

function Listener() {
  const { room: { code }, you, typed, moment, isLive } = useRoomState();
  const { typist, doing, heard } = useVoice();
  const [turnedAway, setTurnedAway] = useState("");
  const model = useModel(code, turnedAway === "voice_unready");
  const microphone = useCapture(model !== undefined);
  const latest = useRef(moment);
  latest.current = moment;
  const explainer = you.talk ? Object.keys(you.secrets)[0] : undefined;
  const player = isLive && model?.state === "ready" ? typed ? typist : explainer : undefined;
  useLayoutEffect(() => {
    setTurnedAway("");
    setVoice({ heard: undefined });
    if (!microphone || !player) return;
    return stream(microphone, {
      code,
      player,
      moment: () => latest.current,
      turnedAway: (why) => why === "voice_language" ? giveUp("language") : setTurnedAway(why),
    });
  }, [microphone, player]);

  const status = () => {
    if (model?.state === "downloading") return t("voice.downloading", { n: model.percent });
    if (model && !microphone) return t("voice.asking");
    if (model?.state !== "ready") return t("voice.waking");
    if (turnedAway === "voice_full") return t("voice.full");
    if (!doing) return t(player ? "voice.waking" : "voice.resting");
    return t(typed ? "voice.listening" : "voice.refereeing");
  };
  return (
    <div class="voice-line" data-doing={doing}>
      <Icon name="microphone" />
      <p>
        <b role="status">{status()}</b> {doing && heard && <WhatWasHeard {...heard} />}
      </p>
      <IconButton icon="mistake" label={t("voice.off")} onClick={() => giveUp()} />
    </div>
  );
}

function WhatWasHeard({ text, refusal }: Heard) {
  const note = refusal?.code === "stale"
    ? t("voice.late")
    : refusal && tOr(`refusal.${refusal.code}`, "", refusal.details);
  return (
    <span class="heard">
      {note || (!text && t("voice.nothing"))} {text && t("quoted", { word: text })}
    </span>
  );
}

/** Unset until the server has said that it can listen. A restarted server must be woken again. */
function useModel(code: string, isInDoubt: boolean): VoiceState | undefined {
  const [model, setModel] = useState<VoiceState>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>, isWanted = true;
    const ask = async (wakes: boolean) => {
      const asked = wakes
        ? askAsAnyone<VoiceState>(`rooms/${code}/voice`, { method: "POST" })
        : askAsAnyone<VoiceState>("voice");
      const news: Partial<VoiceState> = await asked.catch(() => ({}));
      if (!isWanted) return;
      if (news.state === "missing") return giveUp("missing");
      if (!navigator.mediaDevices) return giveUp(isSecureContext ? "absent" : "insecure");
      if (news.state === "unfetched" && wakes) return giveUp("unfetched");
      if (news.state === "failed" && hasWoken) return giveUp("failed");
      hasWoken ||= wakes && Boolean(news.state);
      if (news.state && news.state !== "unfetched") setModel(news as VoiceState);
      if (news.state === "ready") return;
      const isAsleep = news.state === "asleep" || !hasWoken;
      timer = setTimeout(() => ask(isAsleep), isAsleep && news.state ? 0 : POLL_MS);
    };
    let hasWoken = false;
    ask(false);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [code, isInDoubt]);
  return model;
}

function useCapture(isWanted: boolean): Capture | undefined {
  const [microphone, setMicrophone] = useState<Capture>();
  useEffect(() => {
    if (!isWanted) return;
    const opening = capture(() => giveUp("absent"));
    opening.then(
      setMicrophone,
      ({ name }) => giveUp(name === "NotAllowedError" ? "denied" : "absent"),
    );
    return () => void opening.then((opened) => opened.close(), () => {});
  }, [isWanted]);
  return microphone;
}
