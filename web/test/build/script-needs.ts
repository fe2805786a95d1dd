import { parse } from "acorn";
import { childrenOf, data, lacking } from "./compat-data.ts";

const owners = { ...data.api, ...data.javascript.builtins, WebAssembly: data.webassembly.api };

/** Every feature that a property, an event or an option of this name could be. */
const meanings = new Map<string, unknown[]>();
for (const [, owner] of [...childrenOf(owners), ...childrenOf(data.javascript.builtins.Intl)]) {
  for (const [name, member] of childrenOf(owner)) {
    const options = childrenOf(member).filter(([option]) => option.includes("-"));
    for (const [word, feature] of [[name, member], ...options]) {
      meanings.set(word, [...(meanings.get(word) ?? []), feature]);
    }
  }
}

for (const [name, property] of childrenOf(data.css.properties)) {
  for (const word of [name, name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())]) {
    meanings.get(word)?.push(property);
  }
}

/** No element of ours has a field of such a name, so it is the browser's wherever it stands. */
const isOfElements = (name: string) => Object.hasOwn(owners.Element, name) || Object.hasOwn(owners.HTMLElement, name);

/** A script has no types, so a name passes if anything of that name would. */
function lackingAll(name: string): string[] {
  const lacks = (meanings.get(name) ?? []).map((feature) => lacking(feature));
  return lacks.sort((a, b) => a.length - b.length)[0] ?? [];
}

function* nodesOf(node, parent?) {
  if (node.type) yield [node, parent];
  for (const child of Object.values(node)) {
    if (child && typeof child === "object") yield* nodesOf(child, node.type ? node : parent);
  }
}

export interface ScriptNeeds {
  needs: [feature: string, lacking: string[]][];
  /** The style sheets in its strings. */
  styles: string[];
}

/** What a script uses without first looking for it. `ownNames` are properties that our sources declare. */
export function scriptNeeds(script: string, ownNames: Set<string>): ScriptNeeds {
  const nodes = [...nodesOf(parse(script, { ecmaVersion: 2022, sourceType: "module" }))];
  const own = new Set(ownNames);
  for (const [node, parent] of nodes) if (parent?.type !== "ObjectPattern" && node.key) own.add(node.key.name);

  const needs = [];
  const styles = [];
  for (const [node, parent] of nodes) {
    const text = node.type === "TemplateLiteral" ? node.quasis.map(({ value }) => value.cooked).join("") : node.value;
    const optional = node.optional || (parent?.optional && parent.callee === node);
    if (node.type === "MemberExpression" && !node.computed && node.property.type === "Identifier") {
      const { name } = node.property;
      const owner = Object.hasOwn(owners, node.object.name) ? owners[node.object.name] : undefined;
      const known = owner?.[`${name}_static`] ?? owner?.[name];
      if (known && !optional) needs.push([`${node.object.name}.${name}`, lacking(known)]);
      else if ((!own.has(name) || isOfElements(name)) && !optional) needs.push([`.${name}`, lackingAll(name)]);
    } else if (node.type === "Identifier" && node.name.length > 3 && parent.property !== node && parent.key !== node) {
      needs.push([node.name, lacking(owners[node.name] ?? data.api.Window[node.name])]);
    } else if (node.type === "Property" && node.key.name && isOfElements(node.key.name)) {
      needs.push([`.${node.key.name}`, lackingAll(node.key.name)]);
    } else if (node.regex) {
      if (/\(\?[ims-]+:/.test(node.regex.pattern)) needs.push([`/${node.regex.pattern}/`, ["all"]]);
    } else if (node.type === "NewExpression" && node.callee.name === "RegExp") {
      if (node.arguments[1]?.value?.includes("v")) needs.push(["flag v", lacking(owners.RegExp.unicodeSets)]);
    } else if (typeof text === "string" && node.type !== "TemplateElement") {
      if (/^\s*(\(\(\)=>|"use strict")/.test(text)) needs.push(...scriptNeeds(text, own).needs);
      else if (/^\s*[.:*@\w][^<]*\{\s*[\w-]+:[^<]*\}\s*$/.test(text)) styles.push(text);
      else if (parent.callee?.property?.name === "addEventListener") needs.push([text, lackingAll(`${text}_event`)]);
      else if (text.includes("-")) needs.push([text, lackingAll(text)]);
    }
  }
  return { needs, styles };
}
