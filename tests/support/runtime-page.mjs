import { watchWasmMemory } from './memory.mjs';

/** Opens a page whose globals are the package, a `box`, and helpers to move its animations by hand. */
export async function open(page, body = '<div id="box" style="width: 100px">x</div>', entry = 'index') {
  // The page imports the package itself, because Firefox runs a driver's scripts with another `WebAssembly`.
  await page.open(`<script>(${watchWasmMemory})(); window.loading = import('/pkg/esm/${entry}.js')</script>${body}`);
  await page.run(async () => {
    Object.assign(window, { fit: await window.loading, quick: { bounce: 0.3, duration: 80 } });
    window.frame = () => new Promise(requestAnimationFrame);
    window.read = (property, element = box) => getComputedStyle(element).getPropertyValue(property);
    window.seek = (time) => {
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = time;
      }
    };
    window.sample = (property, times) =>
      times.map((time) => {
        seek(time);
        return read(property).split(' ').map(parseFloat);
      });
  });
}
