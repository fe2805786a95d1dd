import { controls } from "./controls.ts";
import { tokens } from "./tokens.ts";

export const theme = [tokens, controls];
