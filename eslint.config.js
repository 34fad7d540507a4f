import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", ".tools/", "src/studio/web/vendor/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["src/studio/web/**", "examples/**"],
    languageOptions: { globals: globals.browser },
    rules: { "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }] },
  },
  {
    files: ["tests/browser/**", "src/studio/vendor/**", "benches/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
