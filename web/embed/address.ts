/** Whether an address is on this computer, where nobody else can reach it. */
export function isLocal({ hostname }: { hostname: string }): boolean {
  return ["", "localhost", "127.0.0.1"].includes(hostname);
}
