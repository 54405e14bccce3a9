import { render } from "preact";
import { allowSoundOnFirstTouch } from "../device/sound.ts";
import { leaveWhenSeatsAreForgotten } from "../device/storage.ts";
import { startApp } from "../features/pocket/app.ts";
import { loadLanguage } from "../text/language.ts";
import { App } from "./App.tsx";

// early.ts marks a browser that may get this far, but can't show the game.
if (!document.documentElement.hasAttribute("data-too-old")) {
  allowSoundOnFirstTouch();
  leaveWhenSeatsAreForgotten();
  const root = document.body.appendChild(document.createElement("div"));
  const draw = () => render(<App />, root);
  const texts = loadLanguage();
  (IS_POCKET ? startApp(texts) : texts).then(() => {
    draw();
    addEventListener("languagechange", draw);
  });
}
