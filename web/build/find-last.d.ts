/** All of ES2023 that the oldest supported browsers have. */
interface ReadonlyArray<T> {
  findLast<S extends T>(test: (value: T, index: number) => value is S): S | undefined;
  findLast(test: (value: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (value: T, index: number) => unknown): number;
}

interface Array<T> extends Pick<ReadonlyArray<T>, "findLast" | "findLastIndex"> {}
