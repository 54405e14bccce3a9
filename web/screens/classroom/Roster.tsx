// A class's name and its pupils' names, for the teacher.

import { useEffect, useId, useRef, useState } from "preact/hooks";
import { MAX_CLASS_NAME, MAX_NAME } from "../../protocol.ts";
import { useRoomState } from "../../room/state.ts";
import { language, list, t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Pupils } from "./Tables.tsx";

// So that each message is within the socket's limit.
const NAMES_AT_ONCE = 32;

export function Roster() {
  const { room: { players }, send, show } = useRoomState();
  const [typed, setTyped] = useState("");
  const pupils = players.filter(({ bot }) => !bot)
    .sort((a, b) => a.name.localeCompare(b.name, language()));
  // A row that is copied from a spreadsheet has a tab between its first name and its last.
  const names = typed.split(typed.trim().includes("\n") ? "\n" : /[,;]/)
    .map((name) => name.replace(/^\s*\d+[.)\t]/, "").trim()).filter(Boolean);
  const tooLong = names.filter((name) => name.length > MAX_NAME);
  const enrol = async () => {
    const rest = names.filter((name) => !tooLong.includes(name));
    while (rest.length) {
      if (!await send({ type: "enrol", names: rest.splice(0, NAMES_AT_ONCE) })) return false;
    }
    setTyped(tooLong.join("\n"));
    return !tooLong.length;
  };
  return (
    <>
      <ClassName />
      <h3>{t("class.pupils", { n: pupils.length })}</h3>
      <Pupils pupils={pupils} isRoster />
      <p class="hint">{t("class.enrol.how")}</p>
      <textarea
        dir="auto"
        rows={3}
        aria-label={t("class.enrol")}
        value={typed}
        spellcheck={false}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {tooLong.length > 0 && (
        <p class="problem">{t("class.enrol.long", { n: MAX_NAME, names: list(tooLong) })}</p>
      )}
      <Button icon="plus" disabled={!names.length} onClick={enrol}>{t("class.enrol")}</Button>
      <Button look="main" onClick={async () => await enrol() && show(null)}>
        {t("settings.done")}
      </Button>
    </>
  );
}

/** It is saved as the field is left, however that happens. */
function ClassName() {
  const { room: { classroom }, send } = useRoomState();
  const id = useId(), typed = useRef<string | undefined>(undefined);
  const save = () => {
    if (typed.current !== undefined) send({ type: "nameclass", name: typed.current });
    typed.current = undefined;
  };
  useEffect(() => save, []);
  return (
    <div class="field stacked">
      <label for={id}>{t("class.name")}</label>
      <input
        id={id}
        dir="auto"
        defaultValue={classroom?.name}
        maxLength={MAX_CLASS_NAME}
        onInput={(event) => typed.current = event.currentTarget.value}
        onChange={save}
      />
    </div>
  );
}

/** Names that have been picked on another device, which the teacher confirms or undoes. */
export function PickedNames() {
  const { room: { classroom }, nameOf, send } = useRoomState();
  const claimed = classroom?.claimed ?? [];
  if (!claimed.length) return null;
  return (
    <section class="paper stack picked-names">
      <h2>{t("class.picked")}</h2>
      <ul class="pupils">
        {claimed.map((id) => (
          <li key={id}>
            <Button
              look="chip"
              icon="undo"
              onClick={() => send({ type: "vouch", players: [id], right: false })}
            >
              {t("class.picked.undo", { name: nameOf(id) })}
            </Button>
          </li>
        ))}
      </ul>
      <p class="hint">{t("class.picked.how")}</p>
      <Button icon="correct" onClick={() => send({ type: "vouch", players: claimed })}>
        {t("class.picked.right")}
      </Button>
    </section>
  );
}
