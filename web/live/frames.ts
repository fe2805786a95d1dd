// A message holds any number of frames: a kind, a client's number, a length and that many bytes.
// cmd/serve/live/frame.go is the other end.

const kinds = ["opened", "data", "taken", "closed", "ping", "dropped"] as const;
const headerSize = 9;

export interface Frame {
  kind: (typeof kinds)[number];
  client: number;
  payload: Uint8Array;
}

export function* readFrames(message: ArrayBuffer): Generator<Frame> {
  const view = new DataView(message);
  for (let at = 0; at < message.byteLength; ) {
    const start = at + headerSize;
    const end = start + view.getUint32(at + 5);
    // A copy, because posting a view to the Worker would clone the whole message.
    const payload = new Uint8Array(message.slice(start, end));
    yield { kind: kinds[view.getUint8(at)] ?? "ping", client: view.getUint32(at + 1), payload };
    at = end;
  }
}

export function writeFrames(frames: Frame[]): Uint8Array<ArrayBuffer> {
  const message = new Uint8Array(frames.reduce((size, frame) => size + headerSize + frame.payload.length, 0));
  const view = new DataView(message.buffer);
  let at = 0;
  for (const { kind, client, payload } of frames) {
    view.setUint8(at, kinds.indexOf(kind));
    view.setUint32(at + 1, client);
    view.setUint32(at + 5, payload.length);
    message.set(payload, at + headerSize);
    at += headerSize + payload.length;
  }
  return message;
}
