// What browsers from Chromium 79 and Safari 15 lack. early.ts loads it in those alone, before the
// page's script. checks/compat/excused.ts lists what it supplies.

import "core-js/modules/es.array.at.js";
import "core-js/modules/es.array.find-last.js";
import "core-js/modules/es.array.find-last-index.js";
import "core-js/modules/es.object.has-own.js";
import "core-js/modules/es.string.at-alternative.js";
import "core-js/modules/es.string.replace-all.js";
import { supplyDialog } from "./dialog.ts";
import { supplyFlexFieldset } from "./fieldset.ts";
import { supplyFlexGap } from "./gap.ts";
import { supplyLanguageNames } from "./names.ts";
import { supplyListenerSignal } from "./signal.ts";

// old.css has all of it, in words that this browser knows.
document.querySelector('link[href="static/app.css"]')?.remove();
supplyDialog();
supplyFlexFieldset();
supplyFlexGap();
supplyLanguageNames();
supplyListenerSignal();
