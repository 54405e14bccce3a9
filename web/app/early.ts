// Runs before the page's script has arrived, in every browser however old. So it keeps to ES5.
// deno-lint-ignore-file no-var

// Chromium has min() from 79, and Safari has BigInt64Array from 15.
var isTooOld = !("noModule" in document.createElement("script")) ||
  !("BigInt64Array" in window) || !CSS.supports("width", "min(1px, 1vw)");
// Until Chromium 98 and Safari 15.4, which is where checks/compat/ expects no help to be needed.
var needsHelp = !("structuredClone" in window && "HTMLDialogElement" in window);

function sayTooOld(): void {
  document.documentElement.setAttribute("data-too-old", "");
  document.head.appendChild(document.createElement("script")).src = "static/too-old.js";
}

/** It makes its two round trips while the script is on its way. RoomConnection takes it over. */
function openSocket(): void {
  var room = /\/([A-Z]{7})$/.exec(location.pathname);
  if (!room) return;
  var address = new URL(`api/rooms/${room[1]}/socket`, location.href).href;
  try {
    Object.assign(window, { earlySocket: new WebSocket(address.replace(/^http/, "ws")) });
  } catch (_refusal) {
    // RoomConnection tries again, and tells the player.
  }
}

if (isTooOld) sayTooOld();
else {
  addEventListener("error", function (event) {
    // Once the page is running, the same error would be JSON.parse's.
    var hasBegun = document.querySelector("body > div");
    if (!hasBegun && event.error instanceof SyntaxError && /\/static\//.test(event.filename)) {
      sayTooOld();
    }
  });
  // Only a script that the parser meets is sure to run before the page's own.
  if (needsHelp) {
    document.write(
      '<link rel="stylesheet" href="static/old.css"><script defer src="static/old.js"></script>',
    );
  }
  if (!IS_POCKET) openSocket();
}
