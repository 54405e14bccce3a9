import { useRoomState } from "../../room/state.ts";
import { signed, t } from "../../text/t.ts";
import { Icon } from "../../ui/Icon.tsx";
import { emsOf } from "../../ui/measure.ts";
import { Objection } from "../chat/Transcript.tsx";
import { Meaning } from "../lesson/Meaning.tsx";
import type { Act } from "./act.ts";

const TURNING_SECONDS = 2.4, A_CARD_SECONDS = 0.3;

/** The turn's cards are turned over one by one. Nobody can scroll, so more of them are smaller. */
export function Reveal({ act: { words, steps, explainer } }: { act: Act }) {
  const { room, nameOf } = useRoomState();
  const columns = Math.max(Math.min(words.length, 2), Math.ceil(Math.sqrt(words.length)), 1);
  const gap = Math.min(A_CARD_SECONDS, TURNING_SECONDS / words.length);
  const isHere = room.players.some(({ id, away }) => id === explainer && !away);
  return (
    <div class="reveal">
      <ol style={{ "--columns": Math.max(2, columns) }}>
        {words.map(({ word, mark, notes, talk, isDisputed }, index) => (
          <li
            key={index}
            class={isDisputed ? `${mark} doubted` : mark}
            style={{ animationDelay: `${index * gap}s`, "--ems": emsOf(word ?? "?") }}
          >
            <span role="img" aria-label={t(`card.${mark}`)}>
              <Icon name={mark} />
            </span>
            <bdi translate={false}>{word ?? "?"}</bdi>
            <Meaning word={word} />
            <small>
              {notes.join(" · ")} <Objection lines={talk} />
            </small>
          </li>
        ))}
      </ol>
      <div class="big-clock">
        <p class="big-tally" style={{ animationDelay: `${words.length * gap}s` }}>
          {signed(steps)}
        </p>
        <p>{t(isHere ? "review.wait" : "review.waitForHost", { name: nameOf(explainer) })}</p>
      </div>
    </div>
  );
}
