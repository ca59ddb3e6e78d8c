import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", ".kakt/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "max-lines": ["error", 250],
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text; build elements with dom.js.",
        })),
      ],
    },
  },
];
