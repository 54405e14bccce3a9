// Every language has the keys that English has.

import type { text as english } from "./en.ts";

export type Key = keyof typeof english;
type Text = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type Catalogue = Record<Key, Text>;
