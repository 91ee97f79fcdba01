export * from "../errors.js";
export type * from "../types.js";
export * from "./codes.js";
export * from "./generator.js";
export { type Level, type Pack, init, init as default, initSync } from "./module.js";
export * from "./session.js";
