import { t } from "../text/t.ts";
import { Button } from "./Button.tsx";
import { useHasLasted } from "./hooks.ts";

// The answer may appear just where the thumb has asked the question.
const DOUBLE_TAP_MS = 500;

interface Props {
  question: string;
  yes: string;
  onYes(): unknown;
  onNo(): void;
}

/** Asks before something that can't be undone. */
export function Confirm({ question, yes, onYes, onNo }: Props) {
  const isSettled = useHasLasted(question, DOUBLE_TAP_MS);
  return (
    <>
      <p>{question}</p>
      <Button look="bad" disabled={!isSettled} onClick={onYes}>{yes}</Button>
      <Button onClick={onNo}>{t("cancel")}</Button>
    </>
  );
}
