export { grouped } from "../messages/catalogue.ts";

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The greatest measure of any item, or 0. */
export function most<T>(items: readonly T[], measure: (item: T) => number): number {
  return items.reduce((greatest, item) => Math.max(greatest, measure(item)), 0);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** From `least` in even steps, ending on `greatest`. */
export function stepsUpTo(least: number, greatest: number, step: number): number[] {
  const count = Math.max(0, Math.ceil((greatest - least) / step));
  return [...Array.from({ length: count }, (_, index) => least + index * step), greatest];
}
