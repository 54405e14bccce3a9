import { same } from "../../checks/same.ts";
import { awardsFor } from "./awards.ts";

const none = { cards: 0, explained: 0, mistakes: 0, guessed: 0, stolen: 0 };

Deno.test("no guesser's award is given unless every guesser is known", () => {
  same(awardsFor({ ann: { ...none, guessed: 3, stolen: 1 } }, false), []);
});

Deno.test("ties share an award, and the kind ones go to those who have none", () => {
  same(
    awardsFor({
      ann: { ...none, cards: 9, explained: 7, guessed: 3 },
      bo: { ...none, guessed: 3 },
      cy: { ...none, cards: 2, explained: 2 },
      di: { ...none, cards: 5, explained: 1, mistakes: 1 },
    }),
    [
      { award: "explainer", n: 7, players: ["ann"] },
      { award: "guesser", n: 3, players: ["ann", "bo"] },
      { award: "careful", n: 2, players: ["cy"] },
      { award: "brave", n: 4, players: ["di"] },
    ],
  );
});

Deno.test("nobody gets one for nothing", () => same(awardsFor({ ann: none }), []));
