// Takes a lesson in Firefox, over WebDriver BiDi, and prints what it saw. `test_firefox.py` judges that.
// Usage: node firefox.mjs PLAN_AS_JSON

import { createInterface } from "node:readline/promises";
import puppeteer from "puppeteer-core";

const { firefox, url, lesson, exercise, solution, pressAndWait } = JSON.parse(process.argv[2]);
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: firefox,
  defaultViewport: { width: 1280, height: 900 },
  // Firefox can look up no name, so nothing leaves this machine.
  extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
});
const page = await browser.newPage();
page.setDefaultTimeout(90_000);
const errors = [];
page.on("pageerror", (error) => errors.push(error.message));

const textOf = async (selector) => (await page.waitForSelector(selector)).evaluate((found) => found.innerText);
const press = (within, name, awaited) =>
  page.evaluate(`(${pressAndWait})(document.querySelector('${within}'), ${JSON.stringify([name, awaited])})`);

async function takeLesson() {
  await page.goto(url + lesson);
  const seen = {};
  for (const language of ["python", "sql"]) {
    await press(`[data-cell="${language}"]`, "Run", '[data-output][aria-busy="false"]');
  }
  seen.problems = await page.$$eval("[data-problem]", (all) => all.map((each) => each.innerText));
  seen.rows = await page.$$eval('[data-cell="sql"] [data-output] tbody tr', (all) => all.length);
  await page.locator('[data-cell="python"] [data-task][data-state]').click();
  seen.why = await textOf('[data-cell="python"] .picture-panel');

  const within = `[data-exercise="${exercise}"]`;
  await page.locator(`${within} .cm-content[contenteditable=true]`).click();
  await page.evaluate((code) => {
    getSelection().selectAllChildren(document.activeElement);
    document.execCommand("insertText", false, code);
  }, solution);
  await press(within, "Check", "[data-verdict]:not([data-stale])");
  seen.verdict = await page.$eval(`${within} [data-verdict]`, (found) => found.dataset.verdict);
  return seen;
}

try {
  const online = await takeLesson();
  await page.goto(`${url}workshops/self-test/`);
  const selfTest = await textOf('[data-self-test]:not([data-self-test="testing"])');
  await page.locator("[data-offline] button").click();
  await page.waitForSelector('[data-offline="ready"]');
  await page.evaluate(() => localStorage.clear());
  console.log(JSON.stringify({ online, selfTest }));

  const input = createInterface({ input: process.stdin });
  await input.question(""); // Meanwhile the test stops the server.
  input.close();
  console.log(JSON.stringify({ offline: await takeLesson(), errors }));
} finally {
  await browser.close();
}
