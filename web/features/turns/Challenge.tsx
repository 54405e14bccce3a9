import { list, t } from "../../text/t.ts";
import { Button } from "../../ui/Button.tsx";
import { useTurn } from "./state.ts";

/** For those who wait and listen. It marks the card in hand for the review. */
export function Challenge() {
  const { game: { turn }, mine, pawnOf, guessers, isSmall, act } = useTurn();
  const listener = mine.find((player) =>
    isSmall ? !guessers.includes(player) : pawnOf(player) !== turn.team
  );
  if (!listener) return null;
  const hasCalled = turn.challengers.includes(listener.id);
  return (
    <Button
      look="challenge"
      icon="whistle"
      aria-pressed={hasCalled}
      onClick={() => act("challenge", {}, listener.id)}
    >
      {t(hasCalled ? "challenge.made" : "challenge")}
    </Button>
  );
}

/** The review's note on a card. */
export function challengeNote(names: string[]): string | false {
  return names.length > 0 && t("challenge.by", { names: list(names) });
}
