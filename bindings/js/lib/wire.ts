// Generating and playing wire levels, with no other family's code to download.

export * from "./wire/index.js";
export { default } from "./wire/index.js";
