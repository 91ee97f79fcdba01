// Takes the README's picture of the studio. Run build.sh first.

import { fileURLToPath } from "node:url";

import { launch, server, site } from "./tests/pages/host.js";

const path = /** @type {`${string}.webp`} */ (fileURLToPath(new URL("../../docs/images/studio.webp", import.meta.url)));

const browser = await launch();
try {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(`${site}studio/`);
  await page.waitForSelector("#answer[data-done=true]");
  // The fourth sample has a circuit, and rough floor at 6, 2 does nothing there.
  await page.keyboard.type("]]]1");
  for (const key of [...Array(6).fill("ArrowRight"), "ArrowDown", "ArrowDown", "Enter", "b"]) await page.keyboard.press(key);
  await page.click("#whereabouts");
  await page.waitForSelector("#canvas .idle");
  await page.screenshot({ path, quality: 85 });
} finally {
  await browser.close();
  server.close();
}
