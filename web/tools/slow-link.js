import { once } from "node:events";
import { connect, createServer } from "node:net";

const PACKET_BYTES = 1460;

/**
 * A proxy on this machine that makes a server as far away as a mobile network, and counts what comes from it.
 * The browser's own throttling would miss what workers fetch.
 */
export async function slowLink(target, { bitsPerSecond, roundTripMs }) {
  const { hostname, port, pathname } = new URL(target);
  const link = { bytes: 0 };
  let busyUntil = 0;

  const proxy = createServer((browser) => {
    const server = connect(port || 80, hostname);
    // Opening a connection takes a round trip of its own.
    const opened = performance.now() + roundTripMs;
    const arrivals = [];
    let timer;
    function deliver() {
      while (arrivals[0]?.at <= performance.now()) {
        const { packet } = arrivals.shift();
        link.bytes += packet.length;
        browser.write(packet);
      }
      if (server.closed && arrivals.length === 0) browser.end();
      timer = arrivals.length > 0 ? setTimeout(deliver, 2) : undefined;
    }
    browser.on("data", (data) =>
      setTimeout(() => server.write(data), Math.max(0, opened - performance.now())),
    );
    server.on("data", (data) => {
      for (let from = 0; from < data.length; from += PACKET_BYTES) {
        const packet = data.subarray(from, from + PACKET_BYTES);
        busyUntil = Math.max(busyUntil, performance.now()) + (packet.length * 8000) / bitsPerSecond;
        arrivals.push({ packet, at: busyUntil + roundTripMs });
      }
      if (!timer) deliver();
    });
    for (const side of [browser, server]) side.on("error", () => {});
    server.on("close", () => timer || deliver());
    browser.on("close", () => server.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  proxy.unref();
  return Object.assign(link, { url: `http://127.0.0.1:${proxy.address().port}${pathname}` });
}
