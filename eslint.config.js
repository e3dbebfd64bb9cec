import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["public/", "dist/", "**/testdata/"] },
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  {
    // Classic scripts that share one scope. Each declares what it takes from the others, and gives them.
    files: ["themes/*/js/**/*.js", "internal/preview/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
];
