import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page.mjs"], languageOptions: { globals: globals.browser } },
  { files: ["*.test.mjs"], languageOptions: { globals: globals.node } },
];
