import { render } from "preact";
import { App } from "./app/App.tsx";
import { leaveWhenSeatsAreForgotten } from "./device/memory.ts";
import { allowSoundOnFirstTouch } from "./device/sound.ts";
import { loadLanguage } from "./text/language.ts";

// early.ts marks a browser that may get this far, but can't show the game.
if (!document.documentElement.hasAttribute("data-too-old")) {
  allowSoundOnFirstTouch();
  leaveWhenSeatsAreForgotten();
  const root = document.body.appendChild(document.createElement("div"));
  const draw = () => render(<App />, root);
  loadLanguage().then(() => {
    draw();
    addEventListener("languagechange", draw);
  });
}
