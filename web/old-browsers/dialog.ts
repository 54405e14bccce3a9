// <dialog>, which Safari has from 15.4.

import polyfill from "dialog-polyfill/dist/dialog-polyfill.esm.js";

export function supplyDialog(): void {
  if ("HTMLDialogElement" in globalThis) return;
  Object.assign(HTMLElement.prototype, {
    // The first call gives the element the polyfill's own methods.
    showModal(this: HTMLDialogElement): void {
      const opener = document.activeElement;
      this.classList.add("supplied");
      polyfill.forceRegisterDialog(this);
      this.setAttribute("aria-modal", "true");
      this.addEventListener("close", () => opener instanceof HTMLElement && opener.focus());
      this.showModal();
    },
  });
}
