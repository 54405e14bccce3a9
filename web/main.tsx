import { render } from "preact";
import { App } from "./app/App.tsx";
import { allowSoundOnFirstTouch } from "./device/sound.ts";
import { loadLanguage } from "./text/language.ts";

allowSoundOnFirstTouch();
const root = document.body.appendChild(document.createElement("div"));
const draw = () => render(<App />, root);
loadLanguage().then(() => {
  draw();
  addEventListener("languagechange", draw);
});
