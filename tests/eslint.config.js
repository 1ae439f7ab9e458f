import js from "@eslint/js";
import globals from "globals";

// Paths are relative to the repository's root, from where `npm run lint` runs ESLint.
export default [
  // What a release wrote stays as it was.
  { ignores: ["tests/released/*/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "no-var": "error",
      "prefer-const": "error",
      semi: "error",
    },
  },
  {
    // The oldest browsers parse nothing newer. tests/compat checks the rest.
    files: ["site/**"],
    languageOptions: { ecmaVersion: 2022 },
  },
  {
    // The core is pure: it gets no global of the browser's, so Node can import it.
    files: ["site/js/core/**"],
    languageOptions: { globals: { TextEncoder: "readonly", URLSearchParams: "readonly" } },
  },
  {
    files: ["site/**", "src/**"],
    ignores: ["site/js/core/**"],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
  },
  {
    // Browser tests also hold functions that run in the page.
    files: ["tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
