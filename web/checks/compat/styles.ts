// The features of a built style sheet that some browser lacks, and is given no fallback for.

import postcss, { type AtRule, type Declaration, type Node, type Rule } from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";
import type { Versions } from "../../bundling/browsers.ts";
import { isKnown, lacking, type Use } from "./data.ts";

const FUNCTION_HOMES = ["", "color.", "gradient.", "image.", "transform-function.", "basic-shape."];
const UNITS: [RegExp, string][] = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];

const unprefixed = (property: string) => property.replace(/^-webkit-/, "");

function inValue(property: string, value: string): string[] {
  const features: string[] = [];
  valueParser(value).walk((node) => {
    const unit = node.type === "word" && (valueParser.unit(node.value) || undefined)?.unit;
    if (node.type === "function") {
      features.push(...FUNCTION_HOMES.map((home) => `css.types.${home}${node.value}`));
      const [first] = node.nodes;
      if (first?.value === "from") features.push(`css.types.color.${node.value}.relative_syntax`);
    } else if (unit) {
      features.push(`css.types.length.${UNITS.find(([is]) => is.test(unit))?.[1] ?? unit}`);
    } else if (node.type === "word") {
      const home = `css.properties.${property}`;
      features.push(`${home}.${node.value}`, `${home}.flex_context.${node.value}`);
      if (/^(start|end)$/.test(node.value)) features.push(`${home}.flex_context.start_end`);
    }
  });
  return features.filter(isKnown);
}

/** Each feature, with the browsers that lack it. */
function gapsIn({ prop, value }: Declaration, browsers: Versions): [string, string[]][] {
  const property = unprefixed(prop), feature = `css.properties.${property}`;
  const gaps = inValue(property, value)
    .map((each): [string, string[]] => [each, lacking(each, browsers)]);
  if (prop.startsWith("--")) return gaps;
  // Some are known only by their prefixed names.
  const [own, prefix] = isKnown(`css.properties.${prop}`)
    ? [`css.properties.${prop}`, ""]
    : [feature, prop === property ? "" : "-webkit-"];
  // A prefixed property's keywords are listed only from when the prefix was dropped.
  return [[own, lacking(own, browsers, prefix)], ...prop === property ? gaps : []];
}

/** A browser skips what it doesn't know, and uses the rule's other value for that property. */
function inDeclaration(declaration: Declaration, browsers: Versions): string[] {
  const { prop, value, parent } = declaration;
  // With var(), it finds out too late to go back.
  const others = prop.startsWith("--") || value.includes("var(") ? [] : parent!.nodes
    .filter((each): each is Declaration =>
      each.type === "decl" && unprefixed(each.prop) === unprefixed(prop)
    );
  const hasFallback = (browser: string) =>
    others.some((other) => gapsIn(other, browsers).every(([, some]) => !some.includes(browser)));
  return gapsIn(declaration, browsers).filter(([, some]) => !some.every(hasFallback))
    .map(([feature]) => feature);
}

function inRule(rule: Rule): string[] {
  const features = rule.parent?.type === "rule" ? ["css.selectors.nesting"] : [];
  selectorParser().astSync(rule.selector).walkPseudos(({ value, nodes }) => {
    if (!value.startsWith("::-webkit-")) features.push(`css.selectors.${value.replace(/^:+/, "")}`);
    const isPlain = nodes.length === 1 && nodes[0]!.length === 1;
    if (value === ":not" && !isPlain) features.push("css.selectors.not.selector_list");
    if (value.startsWith(":nth-") && nodes.join().includes(" of ")) {
      features.push("css.selectors.nth-child.of_syntax");
    }
  });
  return features;
}

function inAtRule({ name, params, parent }: AtRule): string[] {
  const home = `css.at-rules.${name}`;
  const asked = [...params.matchAll(/\((?:min-|max-)?([a-z-]+)/g)].map(([, what]) => what);
  return [
    home,
    ...parent?.type === "rule" ? ["css.selectors.nesting"] : [],
    ...name === "media" ? asked.map((what) => `${home}.${what}`).filter(isKnown) : [],
    ...name === "media" && /[<>]/.test(params) ? [`${home}.range_syntax`] : [],
  ];
}

function isWithin(node: Node, name: string): boolean {
  const parent = node.parent as AtRule | undefined;
  return parent ? parent.name === name || isWithin(parent, name) : false;
}

export function stylesIn(name: string, styles: string, browsers: Versions): Use[] {
  const uses: Use[] = [];
  postcss.parse(styles).walk((node) => {
    if (node.type === "comment" || isWithin(node, "supports") || isWithin(node, "font-face")) {
      return;
    }
    const features = node.type === "decl"
      ? inDeclaration(node, browsers)
      : (node.type === "rule" ? inRule(node) : inAtRule(node))
        .filter((feature) => lacking(feature, browsers).length);
    const rule = String(node.type === "decl" ? node.parent : node).split("{")[0]!.trim();
    uses.push(...features.map((feature) => ({ feature, place: `${name}, ${rule}` })));
  });
  return uses;
}
