import type { PlayerView } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { t } from "../../text/t.ts";
import { LanguageSelect } from "../../ui/LanguageSelect.tsx";

/** In the lobby: how a lesson goes, and the language that each player on this device guesses in. */
export function Learners() {
  const { room, mine } = useRoomState();
  const hasOwnMeanings = room.own_list?.meanings && !room.settings.deck;
  const isOwnLanguage = !hasOwnMeanings &&
    mine.some((player) => player.language === room.settings.language);
  return (
    <section class="paper stack">
      <p>{t(hasOwnMeanings ? "lesson.how.own" : "lesson.how")}</p>
      {!hasOwnMeanings && mine.map((player) => <OwnLanguage key={player.id} player={player} />)}
      {isOwnLanguage && <p class="hint">{t("lesson.same")}</p>}
    </section>
  );
}

export function OwnLanguage({ player: { id, name, language } }: { player: PlayerView }) {
  const { send } = useRoomState();
  return (
    <LanguageSelect
      label={t("lesson.language", { name })}
      value={language}
      onChange={(language) => send({ type: "speak", player: id, language })}
    />
  );
}
