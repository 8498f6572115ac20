// Drives a stock Firefox over WebDriver BiDi for `tabs.py`: a JSON command on each line in, and its answer out.
// Usage: node firefox.mjs PROGRAM PREFERENCES_AS_JSON

import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.argv[2],
  extraPrefsFirefox: JSON.parse(process.argv[3]),
  defaultViewport: { width: 1280, height: 900 },
  timeout: 120_000,
});
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const commands = {
    goto: async (url) => void (await page.goto(url)),
    evaluate: (expression) => page.evaluate(expression),
  };
  for await (const line of createInterface({ input: process.stdin })) {
    const [name, argument] = JSON.parse(line);
    console.log(JSON.stringify((await commands[name](argument)) ?? null));
  }
} finally {
  await browser.close();
}
