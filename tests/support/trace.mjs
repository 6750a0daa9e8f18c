// Reads Chromium's own account of a page.

export const ANIMATION_TRACE = { trace: 'blink.animations,devtools.timeline' };

/** How many animations of the box's page the trace saw start, and how many of them the compositor refused. */
export async function compositorCounts(page) {
  const entries = [
    ...(await page.driver.manage().logs().get('performance')),
    ...(await page.driver.manage().logs().get('performance')),
  ];
  const everywhere = entries
    .map(({ message }) => JSON.parse(message).message.params)
    .filter((event) => event?.name === 'Animation');
  // The trace also covers the browser's own interface, which animates in another process.
  const { pid } = everywhere.find(({ args }) => args.data?.nodeName?.includes("id='box'"));
  const events = everywhere.filter((event) => event.pid === pid);
  return {
    started: events.filter(({ ph }) => ph === 'b').length,
    refused: events.filter(({ args }) => args.data?.compositeFailed).length,
  };
}

/** How much each of Chromium's counters grows during `work`. */
export async function counting(page, work) {
  const read = async () => (await page.driver.devTools('Performance.getMetrics')).metrics;
  await page.driver.devTools('Performance.enable');
  const before = await read();
  await work();
  return Object.fromEntries((await read()).map(({ name, value }, index) => [name, value - before[index].value]));
}
