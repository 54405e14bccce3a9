/**
 * The page is the one that plays in a phone, with no server. The build fills it in, and leaves out
 * the code that only the other page needs.
 */
declare const IS_POCKET: boolean;
