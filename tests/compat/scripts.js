// The syntax, built-ins and Web APIs that scripts use. TypeScript says what each name belongs to, so a
// value whose type is `any` goes unseen. ESLint refuses syntax newer than ES2022.

import ts from "typescript";
import { known } from "./browsers.js";
import { keysOfElement } from "./markup.js";
import { usesInStyles } from "./styles.js";

const OPTIONS = { allowJs: true, strict: true, target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.Preserve, types: [] };

const isRegExp = (pattern) => (node) => ts.isRegularExpressionLiteral(node) && pattern.test(node.text);
const isAwait = (node) => ts.isAwaitExpression(node) || node.awaitModifier;

/** The syntax of ES2022 and before that came late to some browser. */
const SYNTAX = {
  "javascript.classes.static.initialization_blocks": ts.isClassStaticBlockDeclaration,
  "javascript.operators.await.top_level": (node) => isAwait(node) && !ts.findAncestor(node, ts.isFunctionLike),
  "javascript.regular_expressions.lookbehind_assertion": isRegExp(/\(\?<[=!]/),
};

/** MDN's name for one of TypeScript's interfaces. */
function mdnName(name) {
  if (/^(Big)?(Int|Uint|Float)\d+/.test(name)) return "TypedArray";
  return name.replace(/^Readonly|Constructor$|(?<=^Iterator)Object$/g, "");
}

const homesOf = (name) => [`api.${name}`, `javascript.builtins.${name}`, `javascript.builtins.Intl.${name}`];

class Reader {
  constructor(program) {
    this.program = program;
    this.checker = program.getTypeChecker();
  }

  #builtInDeclaration(symbol) {
    return symbol?.declarations?.find((declaration) => this.program.isSourceFileDefaultLibrary(declaration.getSourceFile()));
  }

  /** The names of a type and of all that it extends, as MDN files a mixin's members under its users. */
  #lineage(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap((part) => this.#lineage(part));
    const { symbol } = this.checker.getApparentType(type);
    if (!symbol) return [];
    const bases = this.checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
    return [symbol.name, mdnName(symbol.name), ...bases.flatMap((base) => this.#lineage(base))];
  }

  #ownersOf(receiver) {
    return receiver ? this.#lineage(this.checker.getTypeAtLocation(receiver)) : ["Window"];
  }

  #memberKey(receiver, name, symbol) {
    const declaration = this.#builtInDeclaration(symbol);
    if (!declaration) return undefined;
    // A Web API's static members are declared in the type of a global variable.
    const holder = ts.findAncestor(declaration.parent, (node) => node.name);
    if (!holder) return known(`api.Window.${name}`, ...homesOf(name));
    const owners = [...this.#ownersOf(receiver), mdnName(holder.name.text)];
    const names = ts.isInterfaceDeclaration(holder) ? [name] : [`${name}_static`, name];
    const keys = owners.flatMap(homesOf).flatMap((home) => names.map((name) => `${home}.${name}`));
    return known(...keys, owners.includes("Window") ? `api.${name}` : "");
  }

  #nameKey(node) {
    const { parent } = node;
    if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) && node === (parent.propertyName ?? parent.name)) {
      return this.#memberKey(parent.parent, node.text, this.checker.getTypeAtLocation(parent.parent).getProperty(node.text));
    }
    const receiver = ts.isPropertyAccessExpression(parent) && parent.name === node ? parent.expression : undefined;
    return this.#memberKey(receiver, node.text, this.checker.getSymbolAtLocation(node));
  }

  /** What a call's literal arguments ask for: options, events, selectors and elements. */
  #argumentKeys({ expression, arguments: args = [] }) {
    const [callee, receiver] = ts.isPropertyAccessExpression(expression) ? [expression.name, expression.expression] : [expression];
    if (!ts.isIdentifier(callee)) return [];
    const [text, value] = args.map((argument) => (ts.isStringLiteralLike(argument) ? argument.text : undefined));
    const properties = args.filter(ts.isObjectLiteralExpression).flatMap(({ properties }) => [...properties]);
    const options = properties.map(({ name, initializer }) => [name?.text, initializer?.text]);

    if (text && callee.text === "addEventListener") return [known(...this.#ownersOf(receiver).map((owner) => `api.${owner}.${text}_event`))];
    if (text && /^(querySelector(All)?|matches|closest)$/.test(callee.text)) return usesInStyles(text, "selectorList").map(({ key }) => key);
    if (text && /^(set|toggle)Attribute$/.test(callee.text)) return keysOfElement("button", [[text, value]]);
    // `make` is the client's own `createElement`.
    if (text && /^(createElement|make)$/.test(callee.text)) return keysOfElement(text, options);
    const key = this.#nameKey(callee);
    const homes = [key, `${key}.${callee.text}`].flatMap((home) => [home, `${home}.options_parameter`]);
    return options.map(([name]) => known(...homes.map((home) => `${home}.options_${name}_parameter`)));
  }

  keysOf(node) {
    if (ts.isIdentifier(node)) return [this.#nameKey(node)];
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) return this.#argumentKeys(node);
    return Object.keys(SYNTAX).filter((key) => SYNTAX[key](node));
  }
}

/** Gives a function from one of these paths to its uses. They are read together, as types cross modules. */
export function scriptReader(paths) {
  const reader = new Reader(ts.createProgram(paths, OPTIONS));
  return (path) => {
    const file = reader.program.getSourceFile(path);
    const uses = [];
    const visit = (node) => {
      for (const key of reader.keysOf(node)) if (key) uses.push({ key, line: file.getLineAndCharacterOfPosition(node.getStart()).line + 1 });
      ts.forEachChild(node, visit);
    };
    visit(file);
    return uses;
  };
}
