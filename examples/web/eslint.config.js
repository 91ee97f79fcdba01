import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/pkg/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["**/tests/**/*.js", "**/picture.js", "**/template.js"], languageOptions: { globals: globals.node } },
];
