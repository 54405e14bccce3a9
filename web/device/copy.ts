/** Says whether it worked. `near` is any element that isn't behind a dialog. */
export function copy(text: string, near: Element): boolean {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "unseen";
  near.after(field);
  field.select();
  // navigator.clipboard is missing on plain HTTP.
  const isCopied = document.execCommand("copy");
  field.remove();
  (near as HTMLElement).focus();
  return isCopied;
}
