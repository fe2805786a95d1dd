/** What protobufjs's own declarations and ES2022's leave out. */

export {};

declare module "protobufjs/src/util/utf8.js" {
  /** Throws if the bytes are not UTF-8. */
  export function readStrict(buffer: Uint8Array, start: number, end: number): string;
}

declare global {
  interface String {
    /** Call it through the prototype, for which the bundler has a stand-in. */
    toWellFormed(): string;
  }
}
