import { useEffect, useRef, useState } from "preact/hooks";
import { addressOf, codeIn, go } from "../../device/route.ts";
import { t } from "../../text/t.ts";
import { roomExists } from "../../transport/api.ts";
import { Button } from "../../ui/Button.tsx";

export function CodeForm({ missing, isExplained }: { missing?: string; isExplained: boolean }) {
  const [typed, setTyped] = useState(missing ?? "");
  const [problem, setProblem] = useState(missing && !isExplained ? t("home.noRoom") : "");
  const form = useRef<HTMLFormElement>(null);
  // On a small phone the form is below the fold.
  useEffect(() => {
    if (problem) form.current?.scrollIntoView({ block: "nearest" });
  }, [problem]);
  const enter = async (event: Event, isScreen: boolean) => {
    event.preventDefault();
    const code = codeIn(typed);
    try {
      if (!code) setProblem(t("home.noCode"));
      else if (await roomExists(code)) go(addressOf(code, isScreen));
      else setProblem(t("home.noRoom"));
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  return (
    <form ref={form} class="paper field" onSubmit={(event) => enter(event, false)}>
      <label for="code">{t("home.code")}</label>
      <input
        id="code"
        class="code"
        value={typed}
        maxLength={300}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button type="submit">{t("home.join")}</Button>
      {problem && <p class="problem" role="alert">{problem}</p>}
      <Button look="quiet" icon="screen" onClick={(event) => enter(event, true)}>
        {t("home.screen")}
      </Button>
    </form>
  );
}
