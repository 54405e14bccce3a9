/** For a button's mousedown, so that a tap on it leaves a phone's keyboard open. */
export const keepFocus = (event: Event): void => event.preventDefault();
