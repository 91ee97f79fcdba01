import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["**/dist/", "**/lib/{ice,traffic,wire,studio}/", "**/*.d.ts", "**/lib/types.ts"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } }, rules: { eqeqeq: "error" } },
];
