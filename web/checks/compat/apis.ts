// The built-ins, DOM APIs and HTML that the page's source uses, found by their types.

import { fileURLToPath } from "node:url";
import ts from "typescript";
import { isKnown, type Use } from "./data.ts";

const preact = (path: string) =>
  fileURLToPath(new URL(`${path}/index.d.ts`, import.meta.resolve("preact/package.json")));

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  allowImportingTsExtensions: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  jsx: ts.JsxEmit.ReactJSX,
  jsxImportSource: "preact",
  types: [],
  paths: {
    "preact": [preact("src")],
    "preact/hooks": [preact("hooks/src")],
    "preact/jsx-runtime": [preact("jsx-runtime/src")],
  },
};

/** TypeScript's name for an interface, as the data may have it. */
function homesOf(name: string): string[] {
  const plain = name.replace(/^Readonly|Constructor$/g, "")
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, "TypedArray")
    .replace(/^IteratorObject$/, "Iterator");
  return [`javascript.builtins.${plain}`, `javascript.builtins.Intl.${plain}`, `api.${plain}`];
}

class Finder {
  private checker: ts.TypeChecker;

  constructor(private program: ts.Program) {
    this.checker = program.getTypeChecker();
  }

  /** The features that this one node uses. The data doesn't list all, such as an option's names. */
  featuresOf(node: ts.Node): string[] {
    if (ts.isJsxOpeningLikeElement(node)) return this.html(node);
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) return this.options(node);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      return this.member(node.parent, (node.propertyName ?? node.name).getText());
    }
    // `x.new?.()` and `x.new?.y` allow for its absence.
    const isOptional = (node.parent as ts.CallChain | undefined)?.questionDotToken &&
      (node.parent as ts.CallChain).expression === node;
    return isOptional && ts.isPropertyAccessExpression(node) ? [] : this.named(node);
  }

  private named(node: ts.Node): string[] {
    if (ts.isPropertyAccessExpression(node)) return this.member(node.expression, node.name.text);
    if (!ts.isIdentifier(node)) return [];
    const isMember = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
    const symbol = isMember ? undefined : this.checker.getSymbolAtLocation(node);
    const isGlobal = (symbol?.flags ?? 0) & (ts.SymbolFlags.Variable | ts.SymbolFlags.Function);
    return isGlobal && this.builtIn(symbol).length ? this.global(node.text) : [];
  }

  private global(name: string): string[] {
    return [...homesOf(name), `api.Window.${name}`].filter(isKnown).slice(0, 1);
  }

  private builtIn(symbol?: ts.Symbol): ts.Declaration[] {
    return (symbol?.declarations ?? [])
      .filter((each) => this.program.isSourceFileDefaultLibrary(each.getSourceFile()));
  }

  private member(owner: ts.Node, name: string): string[] {
    const whole = this.checker.getTypeAtLocation(owner).getNonNullableType();
    return (whole.isUnion() ? whole.types : [whole]).flatMap((each) => {
      const type = this.checker.getApparentType(each);
      const declarations = this.builtIn(type.getProperty(name));
      if (!declarations.length) return [];
      if (/^(window|globalThis|self)$/.test(owner.getText())) return this.global(name);
      // The data puts a mixin's members under each interface that has it.
      const declaredIn = declarations.map((one) => (one.parent as ts.InterfaceDeclaration).name);
      const owners = [...declaredIn.map((one) => one?.text), owner.getText(), ...lineageOf(type)];
      const event = name.replace(/^on(.+)/, "$1_event");
      return owners.flatMap((one) => one ? homesOf(one) : [])
        .flatMap((home) => [name, `${name}_static`, event].map((last) => `${home}.${last}`))
        .filter(isKnown).slice(0, 1);
    });
  }

  private options(call: ts.CallExpression | ts.NewExpression): string[] {
    const [called] = this.named(call.expression), last = call.expression.getText().split(".").pop();
    const homes = last === "addEventListener"
      ? ["api.EventTarget.addEventListener.options_parameter"]
      : called
      ? [called, `${called}.options_parameter`, `${called}.${last}`]
      : [];
    if (!homes.length) return [];
    return [...call.arguments ?? []]
      .flatMap((argument) => this.checker.getTypeAtLocation(argument).getProperties())
      .flatMap(({ name }) => homes.map((home) => `${home}.options_${name}_parameter`))
      .filter(isKnown);
  }

  private html({ tagName, attributes }: ts.JsxOpeningLikeElement): string[] {
    const element = `html.elements.${tagName.getText()}`;
    if (!isKnown(element)) return [];
    const names = attributes.properties.map((each) => each.name?.getText().toLowerCase());
    const features = names.map((name) =>
      [`${element}.${name}`, `html.global_attributes.${name}`].find(isKnown)
    );
    return [element, ...features.filter((each) => each !== undefined)];
  }
}

function lineageOf(type: ts.Type): (string | undefined)[] {
  const parents = type.isIntersection() ? type.types : type.getBaseTypes() ?? [];
  return [type.getSymbol()?.name, ...parents.flatMap(lineageOf)];
}

/** In these files, and in all that they import. */
export function apisIn(entries: string[]): Use[] {
  const program = ts.createProgram(entries, OPTIONS), finder = new Finder(program);
  const uses: Use[] = [];
  for (const file of program.getSourceFiles().filter((each) => !each.isDeclarationFile)) {
    const visit = (node: ts.Node): void => {
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
      for (const feature of finder.featuresOf(node)) {
        const { line } = file.getLineAndCharacterOfPosition(node.getStart());
        uses.push({ feature, place: `${file.fileName}:${line + 1}` });
      }
      node.forEachChild(visit);
    };
    visit(file);
  }
  return uses;
}
