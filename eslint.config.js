import js from "@eslint/js";
import globals from "globals";

const asMarkup = "Names are users' text: make elements with shared/dom.js.";

export default [
  { ignores: ["dist", ".tools"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: asMarkup })),
        { object: "document", property: "write", message: asMarkup },
      ],
    },
  },
];
