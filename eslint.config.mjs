import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/"] },
  js.configs.recommended,
  {
    // These are joined into one script, so each lists the names that it shares in a comment.
    files: ["**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error", "max-len": ["error", 120] },
  },
  { files: ["web/{editor,static,table}/**/*.mjs"], languageOptions: { globals: globals.browser } },
  { files: ["web/node/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["**/static/notebook.js", "**/static/bench.js", "**/static/grid_widget.js"], languageOptions: { sourceType: "module" } },
];
