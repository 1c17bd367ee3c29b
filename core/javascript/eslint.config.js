import javascript from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
    { ignores: ["build", "dist"] },
    javascript.configs.recommended,
    typescript.configs.strictTypeChecked,
    {
        languageOptions: { parserOptions: { projectService: true } },
        rules: {
            curly: "error",
            eqeqeq: "error",
            "max-len": ["error", 120],
            // The compiler knows the globals of each folder, and finds the same.
            "no-undef": "off",
            "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
        },
    },
);
