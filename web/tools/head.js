/** Files that the first screen needs, and that the browser would otherwise find only by running it. */
const EARLY = [
  [/^assets\/rules_bg-.*\.wasm$/, "fetch"],
  [/^assets\/arabic-\d+-.*\.woff2$/, "font"],
];

// `dama serve` sends a policy of its own. Here the browser's age is unknown, and before Chrome 97 and
// Safari 16 only 'unsafe-eval' lets WebAssembly compile. The player may name any server for online play.
const POLICY =
  "default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' data:; " +
  "connect-src 'self' http: https: ws: wss:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** Adds to the page's head what depends on the build. */
export function head() {
  let mode;
  return {
    name: "dama-head",
    apply: "build",
    configResolved(config) {
      mode = config.mode;
    },
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle }) {
        const tags = EARLY.flatMap(([pattern, as]) =>
          Object.keys(bundle)
            .filter((file) => pattern.test(file))
            .map((file) => ({
              tag: "link",
              attrs: { rel: "preload", href: `./${file}`, as, crossorigin: true },
              injectTo: "head",
            })),
        );
        const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`;
        if (mode === "static" || mode === "android") html = html.replace("<title>", policy);
        // The app keeps the page clear of the cutout itself.
        if (mode === "android") html = html.replace(", viewport-fit=cover", "");
        return { html, tags };
      },
    },
  };
}
