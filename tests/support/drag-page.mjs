// A page for the tests of `drag`.
import { open } from './runtime-page.mjs';

export const BOX = 'width: 300px; height: 200px; background: silver';

/** `setUp` runs in the page, where `log` collects what the callbacks of `callbacks` hear. */
export async function prepare(page, body, setUp, ...args) {
  await open(page, body, 'mini');
  await page.run(() => {
    window.log = [];
    window.callbacks = { onRelease: (goals) => log.push(goals) };
    window.top_ = (element = box) => element.getBoundingClientRect().top;
    window.placeOf = (element = box) =>
      [...read('translate', element).split(' '), '']
        .slice(0, 2)
        .map(
          (each, index) =>
            (parseFloat(each) || 0) * (each.endsWith('%') ? element[index ? 'offsetHeight' : 'offsetWidth'] / 100 : 1),
        );
    window.send = (type, clientY, time, clientX = 0) => {
      const event = new PointerEvent(`pointer${type}`, { clientX, clientY, pointerId: 7, bubbles: true });
      box.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: time }));
    };
  });
  await page.run(`async (...args) => { await (${setUp})(...args); await frame(); await frame(); }`, ...args);
}

export const atRest = (page, read) =>
  page.run(`async () => { await fit.completed('div'); await frame(); await frame(); return (${read})(); }`);
