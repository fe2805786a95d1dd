/** What this tab has kept for its next reload. */
export function readTab<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`zset-playground:${name}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeTab(name: string, value: unknown): void {
  try {
    // A value that does not fit must not leave an older one in its place.
    sessionStorage.removeItem(`zset-playground:${name}`);
    sessionStorage.setItem(`zset-playground:${name}`, JSON.stringify(value));
  } catch {
    // A reload then starts as a new tab does.
  }
}
