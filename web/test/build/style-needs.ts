import { parse, walk } from "css-tree";
import { data, lacking } from "./compat-data.ts";

const { properties, selectors, types } = data.css;
const unprefixed = (name: string) => /^(-\w+-)?(.*)/.exec(name).slice(1);

function typeNamed(name: string, within = types) {
  if (within[name]?.__compat) return within[name];
  return Object.values(within)
    .map((type) => type?.[name])
    .find(Boolean);
}

function unitFeature(unit: string) {
  if (unit.startsWith("cq")) return types.length.container_query_length_units;
  const viewport = { d: "dynamic", l: "large", s: "small" }[/^([dls])v/.exec(unit)?.[1]];
  return types.length[viewport ? `viewport_percentage_units_${viewport}` : unit];
}

/** Each feature that a style sheet uses, with the oldest browsers that lack it. */
export function styleNeeds(css: string): [feature: string, lacking: string[]][] {
  const needs = [];
  const need = (name, feature, prefixes?) => needs.push([name, lacking(feature, prefixes)]);
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    const { type, name } = node;
    if (type === "Raw" && node.value.trim()) needs.push([`unparsed ${node.value}`, ["all"]]);
    if (this.atrulePrelude && this.atrule.name === "supports") return;
    if ((type === "Rule" || type === "Atrule") && this.rule) need("nesting", selectors.nesting);
    if (type === "Atrule") need(`@${name}`, data.css["at-rules"][name]);
    if (type === "Feature") need(`@media ${name}`, data.css["at-rules"].media[name]);
    if (type === "FeatureRange") need("@media range", data.css["at-rules"].media.range_syntax);
    if (type.startsWith("Pseudo") && !name.startsWith("-")) need(`:${name}`, selectors[name]);
    if (type === "Function") need(`${name}()`, typeNamed(name));
    if (type === "Dimension") need(node.unit, unitFeature(node.unit));
    if (type === "Identifier" && this.declaration) {
      need(`${this.declaration.property}: ${name}`, properties[this.declaration.property]?.[name]);
    }
    if (type === "Declaration" && !node.property.startsWith("-")) {
      const spellings = this.block.children.toArray().map(({ property = "" }) => unprefixed(property));
      const prefixes = spellings.filter(([, plain]) => plain === node.property).map(([prefix = ""]) => prefix);
      need(node.property, properties[node.property], prefixes);
    }
  });
  return needs;
}
