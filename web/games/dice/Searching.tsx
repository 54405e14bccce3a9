import { useState } from "preact/hooks";
import { DICE_LONGEST, DICE_SHORTEST } from "../../protocol.ts";
import { t } from "../../text/t.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Select } from "../../ui/Select.tsx";
import { type Draft, EMPTY } from "./draft.ts";
import { useDice } from "./state.ts";

interface Props {
  draft: Draft;
  onDraft(draft: Draft): void;
  onCall(
    by: string,
    word?: string,
    insist?: boolean,
    onRefusal?: (code: string, text: string) => void,
  ): Promise<boolean>;
}

export function Searching({ draft, onDraft, onCall }: Props) {
  const state = useDice();
  const { game, mine, rules, typed, isTablet, nameOf } = state;
  const [refusal, setRefusal] = useState<{ word: string; code: string; text: string }>();
  const [chosen, choose] = useState<string>();
  // In typed play a call needs its word, so those who share a device take turns with one box.
  const callers = mine.length > 1 ? mine.filter(({ id }) => typed && id !== game.barred) : mine;
  const me = callers.find(({ id }) => id === chosen) ?? callers[0];
  if (!me) {
    return (
      <section class="paper notice">
        <h1>{t("dice.search")}</h1>
        <p>{t(isTablet ? "dice.search.tablet" : "dice.search.how", { n: DICE_SHORTEST })}</p>
        {game.barred && <p class="hint">{t("dice.barred.other", { name: nameOf(game.barred) })}</p>}
      </section>
    );
  }

  const { word } = draft;
  const isBarred = game.barred === me.id;
  const reason = refusal?.word === word ? refusal : undefined;
  const call = async (insist = false) => {
    if (isBarred) return;
    if (!rules.check_words) await onCall(me.id);
    else if (!word) setRefusal({ word, code: "", text: t("dice.word.first") });
    else if (await onCall(me.id, word, insist, (code, text) => setRefusal({ word, code, text }))) {
      onDraft(EMPTY);
    }
  };
  const submit = (event: Event) => {
    event.preventDefault();
    call();
  };
  return (
    <form class="actions calling" onSubmit={submit}>
      {reason && (
        <p class="paper reason" role="alert">
          <span>{reason.text}</span>
          {reason.code === "unknown_word" && (
            <Button onClick={() => call(true)}>{t("dice.insist")}</Button>
          )}
        </p>
      )}
      {mine.length > 1 && (
        <div class="paper">
          <Select
            label={t("dice.who")}
            value={me.id}
            options={callers.map(({ id, name }) => [id, name])}
            onChange={choose}
          />
        </div>
      )}
      {rules.check_words && (
        <div class="draft">
          <input
            aria-label={t("dice.word")}
            placeholder={t("dice.word.how")}
            value={word}
            maxLength={2 * DICE_LONGEST}
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
            enterkeyhint="go"
            onInput={(event) => onDraft({ ...draft, word: event.currentTarget.value })}
          />
          <IconButton
            look=""
            icon="mistake"
            label={t("dice.word.clear")}
            onClick={() => onDraft(EMPTY)}
          />
        </div>
      )}
      {isBarred ? <p class="waiting alias">{t("dice.barred")}</p> : (
        <Button
          type="submit"
          look="team-colour alias"
          data-team={state.room.colours[state.pawnOf(me)]}
        >
          {t("dice.call")}
        </Button>
      )}
    </form>
  );
}
