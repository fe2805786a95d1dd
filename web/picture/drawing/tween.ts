import { easeCubicInOut } from "d3-ease";
import { clamp, grouped } from "../numbers.ts";
import { givingWay } from "./passing.ts";
import { type Label, type Lengths, lengths, type Shape } from "./shapes.ts";

/** The picture at a moment from 0 to 1. */
export type Tween = (time: number) => Shape[];

type Motion = (time: number) => Shape;

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

function phase(time: number, start: number, end: number): number {
  return clamp((time - start) / (end - start), 0, 1);
}

function wording(from: Label, to: Label, share: number): Pick<Label, "text" | "count"> {
  if (from.count === undefined || to.count === undefined) return { text: (share < 0.5 ? from : to).text };
  const count = Math.round(mix(from.count, to.count, share));
  // Longer words wait until their pill has grown.
  const [text, said] = to.text.length > from.text.length && share < 0.9 ? [from.text, from.count] : [to.text, to.count];
  return { text: text.replace(grouped(said), grouped(count)), count };
}

function moving(from: Shape, to: Shape): Motion {
  const [start, end]: [Lengths, Lengths] = [from, to];
  const changing = lengths.filter((name) => start[name] !== end[name]);
  const reworded = from.kind === "label" && to.kind === "label" && from.text !== to.text;
  if (changing.length === 0 && from.opacity === to.opacity && !reworded) return () => to;
  return (time) => {
    const share = easeCubicInOut(time);
    const shape = { ...to, opacity: mix(from.opacity, to.opacity, share) };
    for (const name of changing) (shape as Lengths)[name] = mix(start[name] ?? 0, end[name] ?? 0, share);
    return reworded ? Object.assign(shape, wording(from, to, share)) : shape;
  };
}

/** A shape without a place to come from waits until its neighbours have made room. */
function entering(shape: Shape): Motion {
  if (!shape.from) return (time) => ({ ...shape, opacity: shape.opacity * phase(time, 0.5, 1) });
  const move = moving({ ...shape, ...shape.from }, shape);
  return (time) => ({ ...move(time), opacity: shape.opacity * phase(time, 0, 0.3) });
}

function leaving(shape: Shape): Motion {
  return (time) => ({ ...shape, opacity: shape.opacity * (1 - phase(time, 0, 0.4)) });
}

export function tween(before: Shape[], after: Shape[]): Tween {
  const unmatched = new Map(before.map((shape) => [shape.key, shape]));
  const motions = after.map((shape) => {
    const earlier = unmatched.get(shape.key);
    unmatched.delete(shape.key);
    return earlier?.kind === shape.kind ? moving(earlier, shape) : entering(shape);
  });
  for (const shape of unmatched.values()) if (shape.opacity > 0) motions.push(leaving(shape));
  let giveWay: ReturnType<typeof givingWay> | undefined;
  return (time) => {
    if (time >= 1) return after;
    const shapes = motions.map((motion) => motion(time));
    // The first frame, for which the user waits, has nothing to work out.
    if (time <= 0) return shapes;
    giveWay ??= givingWay(motions.map((motion) => [motion(0), motion(1)]));
    return giveWay(shapes);
  };
}
