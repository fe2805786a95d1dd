// Calls an export, given as "name" or "name:number", and prints its result and the size of the memory in MiB.
import { readFileSync } from "node:fs";
import { WASI } from "node:wasi";

const module = await WebAssembly.compile(readFileSync(process.argv[2]));
const [name, argument = 0] = process.argv[3].split(":");
const wasi = new WASI({ version: "preview1" });
const instance = await WebAssembly.instantiate(module, wasi.getImportObject());
wasi.initialize(instance);
try {
  console.log(String(instance.exports[name](BigInt(argument))), instance.exports.memory.buffer.byteLength >> 20);
} catch (error) {
  console.log(error.name, 0);
}
