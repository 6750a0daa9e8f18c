// Plays CSS transitions and animations in real time, and compares them with a spring that is integrated numerically.
import assert from 'node:assert/strict';
import { integrate } from './oracle.mjs';

/** Opens a page whose globals are `keepVelocity`, `frame` and `record`. */
export async function open(page, css, body = '<div id="box"></div>') {
  await page.open(`<style>#box { width: 20px; height: 20px; background: teal } ${css}</style>${body}
    <script>window.loading = import('/pkg/esm/transitions.js'); window.errors = [];
      onerror = (message) => errors.push(message); onunhandledrejection = ({ reason }) => errors.push(String(reason));
    </script>`);
  await page.run(async () => {
    window.keepVelocity = (await window.loading).keepVelocity;
    // It resolves after the frame's own callbacks, and so after ours have run.
    window.frame = async () => {
      await new Promise(requestAnimationFrame);
      const time = document.timeline.currentTime;
      await new Promise((resolve) => {
        const observer = new ResizeObserver(() => resolve(observer.disconnect()));
        observer.observe(document.documentElement);
      });
      return time;
    };
    /** Makes each change at its time, and gives when it came and what `read` gave in each frame, until all is at rest. */
    window.record = async (changes, read, element = box) => {
      const [frames, times] = [[], []];
      let ends = 0;
      for (const type of ['transitionend', 'animationend']) element.addEventListener(type, () => ends++);
      const running = () => element.getAnimations({ subtree: true });
      await frame();
      const begin = await frame();
      for (let time = begin; times.length < changes.length || running().length > 0; time = await frame()) {
        frames.push([time, read()]);
        const [due, change] = changes[times.length] ?? [];
        if (!(time - begin >= due)) continue;
        const isFirst = running().length === 0;
        change();
        const index = times.push(time) - 1;
        // From rest, the browser decides when a transition starts.
        running()[0]?.ready.then(
          ({ startTime }) => isFirst && times.splice(index, 1, startTime),
          () => {},
        );
      }
      await frame();
      return { frames, times, ends, last: read(), style: element.getAttribute('style'), errors };
    };
  });
}

/** Where the exact spring is at `time`, and how fast. Each of `targets` takes over at its time. */
export function exact(spring, start, targets, time) {
  let [state, goal, now] = [[start, 0], start, Math.min(time, targets[0].time)];
  for (const next of [...targets.filter((target) => target.time < time), { time }]) {
    state = integrate(state, goal, spring, (next.time - now) / 1000);
    [goal, now] = [next.value, next.time];
  }
  return state;
}

/** The most that a recording strays from `expected`, which gives a position and a velocity, and what a 60th of a second moves. */
export function stray({ frames }, expected) {
  const states = frames.map(([time]) => expected(time));
  const distances = frames.map(([, value], index) => Math.abs(value - states[index][0]));
  return {
    distances,
    distance: Math.max(...distances),
    oneFrame: Math.max(...states.map(([, velocity]) => Math.abs(velocity))) / 60,
  };
}

const LONGEST_FRAME_MS = 50;

/** A recording is within 2 px of `expected` in Chromium, and within one frame's movement elsewhere. */
export function assertPlays(page, recording, expected, { ends = 1 } = {}) {
  const { frames, times } = recording;
  const { distances, oneFrame } = stray(recording, expected);
  const lengths = frames.map(([time], index) => (frames[index + 1]?.[0] ?? time) - time);
  frames.forEach(([time], index) => {
    // The other engines may date a change by the frame after it. So a frame may be off by the length of the one that led
    // to it, or of one in which a change was made, but never by more than a stall that we still take for a frame.
    const changed = lengths.filter((_, at) => at < index && times.includes(frames[at][0]));
    const lag = Math.min(Math.max(1000 / 60, lengths[index - 1] ?? 0, ...changed), LONGEST_FRAME_MS);
    const allowed = page.engine === 'chromium' ? 2 : (oneFrame * lag * 60) / 1000;
    assert.ok(distances[index] <= allowed, `${distances[index]} px at ${time}, against ${allowed}`);
  });
  assert.ok(recording.frames.length > 10);
  assert.deepEqual([recording.ends, recording.errors], [ends, []]);
}
