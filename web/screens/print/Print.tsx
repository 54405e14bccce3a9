// The sheet that orders the print-and-play kit.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { save } from "../../device/save.ts";
import { useHost } from "../../features/keys/useHost.ts";
import { readList, savedList } from "../../features/lists/api.ts";
import { type KeptList, type Order, type SavedList, WORDS_PRINTED } from "../../protocol.ts";
import { language, t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { Chip, Chips, Switch } from "../../ui/Choices.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { LanguageSelect } from "../../ui/LanguageSelect.tsx";
import { printed, type Progress } from "./ordering.ts";

const PARTS = {
  all: "print.all",
  alias: "game.classic",
  dice: "game.dice",
  cards: "print.cards",
} as const;
const PAPERS = { a4: "A4", letter: "Letter" } as const;

type Choice = SavedList & { get(): Promise<KeptList> };

interface Props {
  isReady?(): Promise<boolean>;
  size?: ComponentChildren;
  children?: ComponentChildren;
}

const keysOf = <T extends object>(names: T) => Object.keys(names) as (keyof T)[];

/** `children` go above the button. Nothing is printed unless `isReady` resolves to true. */
export function Print({ isReady, size, children }: Props) {
  const [order, setOrder] = useState<Order>({
    language: language(),
    parts: "all",
    paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
  });
  const [view] = useHost();
  const [picked, setPicked] = useState<Choice>();
  const [list, setList] = useState<Choice>();
  const saved = view?.lists.map((each) => ({ ...each, get: () => savedList(each.id) })) ?? [];
  const lists = picked ? [picked, ...saved] : saved;
  const [into, setInto] = useState<string>();
  const [news, setNews] = useState<{ text: string; isBusy?: true; isBad?: true }>();
  const [progress, setProgress] = useState<Progress>();
  const change = (changes: Order) => setOrder({ ...order, ...changes });
  const complain = ({ message }: Error) => setNews({ text: message, isBad: true });
  const pick = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (!file) return;
    const { words } = await readList({ name: file.name, data: file }, {});
    const { name } = file;
    const read = { id: "", name, words: words.length, get: () => Promise.resolve({ name, words }) };
    setPicked(read);
    setList(read);
    setNews({ text: t("settings.words", { n: words.length }) });
  };
  const make = async () => {
    if (news?.isBusy || await isReady?.() === false) return;
    setNews({ text: t("print.making"), isBusy: true });
    const translate = list || into === order.language ? undefined : into;
    const whole = {
      ...order,
      words: (await list?.get())?.words,
      translate,
      meanings: Boolean(into),
    };
    const pdf = await printed(whole, setProgress).finally(() => setProgress(undefined));
    save(`alias-${order.language}.pdf`, pdf);
    setNews({ text: t("print.done") });
  };
  const other = order.language !== language() ? language() : language() === "en" ? "es" : "en";
  return (
    <>
      <Chips label={t("print.parts")}>
        {keysOf(PARTS).map((parts) => (
          <Chip
            key={parts}
            on={order.parts === parts}
            onClick={() => change({ parts })}
          >
            {t(PARTS[parts])}
          </Chip>
        ))}
      </Chips>
      <LanguageSelect
        label={t("language")}
        value={order.language!}
        inLanguage={language()}
        onChange={(language) => change({ language })}
      />
      {order.parts !== "dice" && (
        <>
          <Chips label={t("settings.wordsTitle")}>
            <Chip on={!list} onClick={() => setList(undefined)}>{t("print.deck")}</Chip>
            {lists.map((each) => (
              <Chip
                key={each.id}
                on={each.id === list?.id}
                onClick={() => setList(each)}
              >
                <bdi>{each.name}</bdi>
              </Chip>
            ))}
            <label class="button chip">
              <Icon name="plus" />
              {t("own.file")}
              <input
                type="file"
                class="unseen"
                onChange={({ currentTarget: input }) =>
                  pick(input).catch(complain).finally(() => input.value = "")}
              />
            </label>
          </Chips>
          {list && list.words > WORDS_PRINTED && (
            <p class="hint">{t("print.some", { n: WORDS_PRINTED })}</p>
          )}
          <Switch
            label={t("print.translate")}
            on={Boolean(into)}
            onChange={(on) => setInto(on ? other : undefined)}
          />
          {into && !list && (
            <LanguageSelect
              label={t("learnt.language")}
              value={into}
              inLanguage={language()}
              onChange={setInto}
            />
          )}
        </>
      )}
      <Chips label={t("print.paper")}>
        {keysOf(PAPERS).map((paper) => (
          <Chip
            key={paper}
            on={order.paper === paper}
            onClick={() => change({ paper })}
          >
            {PAPERS[paper]}
          </Chip>
        ))}
      </Chips>
      <p class={news?.isBad ? "problem" : "hint"} role="status">{news?.text}</p>
      {children}
      {news?.isBusy && (
        <label class="progress">
          <progress aria-label={news.text} value={progress?.done ?? 0} max={progress?.pages ?? 1} />
          {progress && t("print.page", { n: progress.done, pages: progress.pages })}
        </label>
      )}
      <Button look="main" icon="download" onClick={() => make().catch(complain)}>
        {t("print.go")}
        {size}
      </Button>
    </>
  );
}
