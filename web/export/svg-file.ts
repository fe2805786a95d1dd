import type { Locale } from "../messages/catalogue.ts";
import { outlines, round } from "../picture/drawing/outline.ts";
import { backToFront, type Rect, type Shape } from "../picture/drawing/shapes.ts";
import { type Attributes, labelGeometry, setAttributes, svgElement } from "../picture/drawing/svg.ts";
import { leadOf } from "../picture/lanes.ts";
import { sentence, stageWords } from "../picture/words.ts";
import type { Frame } from "../wire.gen.ts";
import type { Paints } from "./paints.ts";
import type { Poster } from "./poster.ts";

function element(name: keyof SVGElementTagNameMap, attributes: Attributes, text = ""): SVGElement {
  const made = svgElement(name);
  setAttributes(made, attributes);
  // XML has no way to write control characters or these two non-characters.
  made.textContent = text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd");
  return made;
}

function elementsOf(shape: Shape, { colours, families }: Paints): SVGElement[] {
  const opacity = shape.opacity < 1 ? round(shape.opacity) : undefined;
  if (shape.kind === "label") {
    const paint = { fill: colours[shape.fill], opacity, "font-family": shape.mono ? families.mono : undefined };
    const text = element("text", { ...labelGeometry(shape), ...paint }, shape.text);
    text.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:space", "preserve");
    if (shape.full) text.append(element("title", {}, shape.full));
    return [text];
  }
  return outlines(shape)
    .filter(({ path }) => path !== "")
    .map(({ path, fill, stroke, weight, dashes }) =>
      element("path", {
        d: path,
        fill: fill ? colours[fill] : "none",
        stroke: stroke && colours[stroke],
        "stroke-width": stroke && round(weight),
        "stroke-dasharray": dashes.join(" ") || undefined,
        opacity,
      }),
    );
}

/** An area of some shapes as SVG with no styles, scripts or references, which slide programs can import. */
export function svgOf(shapes: Shape[], area: Rect, title: string, paints: Paints, locale: Locale): SVGElement {
  const { x, y, w: width, h: height } = area;
  const type = { "font-family": paints.families.sans, "text-rendering": "geometricPrecision", lang: locale };
  const svg = element("svg", { width, height, viewBox: `${x} ${y} ${width} ${height}`, role: "img", ...type });
  svg.append(
    element("title", {}, title),
    element("rect", { x, y, width, height, fill: paints.colours.surface }),
    ...backToFront(shapes).flatMap((shape) => elementsOf(shape, paints)),
  );
  return svg;
}

export function svgFile(poster: Poster, frame: Frame, paints: Paints): Blob {
  const { width, height, locale } = poster;
  const said = sentence(leadOf(frame).say, locale).map((part) => part.text);
  const title = poster.captioned ? said.join("") : stageWords[locale]("picture", frame.key);
  const shapes = [...poster.picture(frame), ...poster.lettering(frame)];
  const svg = svgOf(shapes, { x: 0, y: 0, w: width, h: height }, title, paints, locale);
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}
