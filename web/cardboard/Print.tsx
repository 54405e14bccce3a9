// The sheet that orders the print-and-play kit.

import { useEffect, useState } from "preact/hooks";
import { type KeptList, keptLists } from "../device/kept.ts";
import { save } from "../device/save.ts";
import { type Order, WORDS_PRINTED } from "../protocol.ts";
import { LanguageSelect } from "../text/LanguageSelect.tsx";
import { language, t } from "../text/t.ts";
import { Button } from "../ui/Button.tsx";
import { Chip, Chips, Switch } from "../ui/Choices.tsx";
import { Icon } from "../ui/Icon.tsx";
import { readList } from "../words/api.ts";
import { printed, type Progress } from "./press.ts";

const PARTS = {
  all: "print.all",
  alias: "game.classic",
  dice: "game.dice",
  cards: "print.cards",
} as const;
const PAPERS = { a4: "A4", letter: "Letter" } as const;

const keysOf = <T extends object>(names: T) => Object.keys(names) as (keyof T)[];

export function Print() {
  const [order, setOrder] = useState<Order>({
    language: language(),
    parts: "all",
    paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
  });
  const [lists, setLists] = useState<KeptList[]>([]);
  const [list, setList] = useState<KeptList>();
  const [into, setInto] = useState<string>();
  const [news, setNews] = useState<{ text: string; isBusy?: true; isBad?: true }>();
  const [progress, setProgress] = useState<Progress>();
  useEffect(() => void keptLists().then(setLists), []);
  const change = (changes: Order) => setOrder({ ...order, ...changes });
  const complain = ({ message }: Error) => setNews({ text: message, isBad: true });
  const pick = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (!file) return;
    const { words } = await readList({ name: file.name, data: file }, {});
    const read = { name: file.name, words };
    setLists([read, ...lists.filter(({ name }) => name !== file.name)]);
    setList(read);
    setNews({ text: t("settings.words", { n: words.length }) });
  };
  const make = async () => {
    if (news?.isBusy) return;
    setNews({ text: t("print.making"), isBusy: true });
    const translate = list || into === order.language ? undefined : into;
    const whole = { ...order, words: list?.words, translate, meanings: Boolean(into) };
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
                key={each.name}
                on={each === list}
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
          {list && list.words.length > WORDS_PRINTED && (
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
      {news?.isBusy && (
        <label class="progress">
          <progress aria-label={news.text} value={progress?.done ?? 0} max={progress?.pages ?? 1} />
          {progress && t("print.page", { n: progress.done, pages: progress.pages })}
        </label>
      )}
      <Button look="main" icon="download" onClick={() => make().catch(complain)}>
        {t("print.go")}
      </Button>
    </>
  );
}
