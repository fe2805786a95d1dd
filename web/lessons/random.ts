/** Draws a whole number from 0 up to a limit. */
export type Draw = (limit: number) => number;

/** Marsaglia's xorshift. */
export function seededDraw(seed: number): Draw {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
}
