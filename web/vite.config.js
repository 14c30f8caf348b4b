import { defineConfig } from "vite";
import { fonts } from "./tools/fonts.js";
import { wording } from "./tools/wording.js";

export default defineConfig({
  // Relative addresses let the page work from any folder of any host.
  base: "./",
  plugins: [fonts(), wording()],
  // The weights lie beside web/.
  server: { fs: { allow: [".", "../weights"] } },
  build: {
    // Inlined assets would need `data:` in the content security policy.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  worker: { format: "es" },
  test: { include: ["src/**/*.test.js"] },
});
