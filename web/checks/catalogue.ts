// Keeps every word that a player reads in text/, where it can be translated.

const READ_BY_PLAYERS = ["alt", "aria-label", "label", "placeholder", "title"];
const message = "Text for players belongs in text/languages/.";
const hasWords = (text: unknown) => typeof text === "string" && /\p{L}/u.test(text);

export default {
  name: "aliasgame",
  rules: {
    "text-in-catalogue": {
      create: (context) => ({
        JSXText(node) {
          if (hasWords(node.value)) context.report({ node, message });
        },
        JSXAttribute(node) {
          const isRead = READ_BY_PLAYERS.includes(String(node.name.name));
          if (isRead && node.value?.type === "Literal" && hasWords(node.value.value)) {
            context.report({ node, message });
          }
        },
      }),
    },
  },
} satisfies Deno.lint.Plugin;
