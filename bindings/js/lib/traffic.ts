// Generating and playing traffic levels, with no other family's code to download.

export * from "./traffic/index.js";
export { default } from "./traffic/index.js";
