// Generating and playing ice levels, with no other family's code to download.

export * from "./ice/index.js";
export { default } from "./ice/index.js";
