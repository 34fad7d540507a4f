import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", ".tools/", "src/web/pages/vendor/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["src/web/pages/**", "examples/**"],
    languageOptions: { globals: globals.browser },
    rules: { "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }] },
  },
  {
    files: ["tests/browser/**", "src/web/vendor/**", "benches/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
