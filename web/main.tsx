import { render } from "preact";
import { App } from "./app/App.tsx";
import { allowSoundOnFirstTouch } from "./device/sound.ts";

allowSoundOnFirstTouch();
render(<App />, document.body.appendChild(document.createElement("div")));
