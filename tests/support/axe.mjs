// Checks a page for accessibility with axe-core.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The rules that the open page breaks, but for those that are `skipped`. */
export async function axeViolations(page, skipped = []) {
  await page.driver.executeScript(source);
  return page.run(async (skipped) => {
    const rules = Object.fromEntries(skipped.map((id) => [id, { enabled: false }]));
    const { violations } = await window.axe.run({ rules, resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }, skipped);
}
