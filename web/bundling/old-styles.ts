// Rewrites the styles in words that the oldest browsers know.

import expandIs from "@csstools/postcss-is-pseudo-class";
import postcss, { type Plugin } from "postcss";
import toPhysical from "postcss-logical";
import expandNot from "postcss-selector-not";

const olderNames: Plugin = {
  postcssPlugin: "older-names",
  Once(root) {
    root.walkRules(/:focus-visible/, (rule) => {
      rule.selector = rule.selector.replaceAll(":focus-visible", ":focus");
    });
    root.walkDecls(/^(justify-content|align-(items|self|content))$/, (each) => {
      each.value = each.value.replace(/^(start|end)$/, "flex-$1");
    });
    root.walkDecls("appearance", (each) => void each.cloneBefore({ prop: "-webkit-appearance" }));
    root.walkDecls("overflow-wrap", (each) => {
      const isAnywhere = each.value === "anywhere";
      each.cloneBefore({ prop: "word-break", value: isAnywhere ? "break-word" : "normal" });
      if (isAnywhere) each.value = "break-word";
    });
    root.walkDecls(/^border-(start|end)-(start|end)-radius$/, (each) => {
      const [, block, inline] = each.prop.split("-");
      const corner = [block === "start" ? "top" : "bottom", inline === "start" ? "left" : "right"];
      each.prop = `border-${corner.join("-")}-radius`;
    });
  },
};

export function oldStyles(styles: string): string {
  // All of the page's languages run from left to right.
  return postcss([olderNames, expandNot(), expandIs(), toPhysical()]).process(styles).css;
}
