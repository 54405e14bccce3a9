// What the page may use although Chromium 79 or Safari 15 lacks it, by its name in MDN's data.
// A name covers those under it.

/** Supplied by old/, in the browsers that need it. */
export const SUPPLIED = [
  "api.EventTarget.addEventListener.options_parameter.options_signal_parameter",
  "api.HTMLDialogElement.close",
  "api.HTMLDialogElement.showModal",
  "css.selectors.backdrop",
  "html.elements.dialog",
  "javascript.builtins.Array.at",
  "javascript.builtins.Array.findLast",
  "javascript.builtins.Array.findLastIndex",
  "javascript.builtins.Intl.DisplayNames",
  "javascript.builtins.Object.hasOwn",
  "javascript.builtins.String.at",
  "javascript.builtins.String.replaceAll",
];

/** Used only in these files, which look first whether it is there. */
export const GUARDED: Record<string, string[]> = {
  "device/awake.ts": ["api.Navigator.wakeLock", "api.WakeLock", "api.WakeLockSentinel"],
  "features/invite/Send.tsx": ["api.Navigator.share"],
  "old-browsers/gap.ts": ["api.Element.computedStyleMap", "api.StylePropertyMapReadOnly"],
  "screens/solo/Daily.tsx": ["api.Navigator.share"],
  "transport/engine.ts": ["api.BroadcastChannel", "api.Worker"],
  "ui/Toast.tsx": ["html.global_attributes.popover"],
};

/** Nothing is out of place or out of reach where these are ignored. */
export const OPTIONAL = [
  "css.properties.accent-color",
  "css.properties.color-scheme",
  "css.properties.cursor",
  "css.properties.overscroll-behavior",
  "css.properties.resize",
  "css.properties.scrollbar-width",
  "css.properties.text-decoration.dotted",
  "css.properties.text-size-adjust",
  "css.properties.text-wrap",
];
