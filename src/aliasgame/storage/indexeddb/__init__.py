"""The store in a browser. web/engine/records.ts is the half that speaks to IndexedDB."""
