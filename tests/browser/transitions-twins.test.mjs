// keepVelocity does no harm. Seeded schedules are played on two halves of a page, of which only one has the call.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { springEasing } from 'springfit';
import { inEachBrowser } from '../support/browser.mjs';
import { seededRandom } from '../support/grammar.mjs';
import { open } from '../support/transitions.mjs';

const SPRING = springEasing({ bounce: 0.3, duration: 500 });
/** In travels per millisecond: the fastest that a sum of this spring's steps moves, with a margin. */
const TOP_SPEED = 0.02;

const CSS = `.each { position: fixed; inset: 0 auto auto 0; margin: 0; opacity: 0.3; translate: 0px; transition: all ${SPRING} allow-discrete }
  .each.on, .each[open], .each:popover-open { opacity: 0.7; translate: 100px }
  .each.far { translate: 60px 20px }
  .menu { visibility: hidden } .menu.on { visibility: visible }
  .opaque { transform: matrix(1, 0, 0, 1, 0, 0) } .opaque.on { transform: matrix(1, 0, 0, 1, 100, 0) }
  .gone { display: none !important; transition: none }
  @starting-style { .each[open], .each:popover-open { opacity: 0.3; translate: 0px } }`;
const KINDS = [
  '<p class="each">x</p>',
  '<p class="each menu">x</p>',
  '<p class="each opaque">x</p>',
  '<dialog class="each">x</dialog>',
  '<p class="each" popover="manual">x</p>',
];
const ACTIONS = [...Array(8).fill('toggle'), 'far', 'hide', 'move', 'pause'];
const [COUNT, FRAMES] = [15, 260];

/** Runs in the page. Gives a line for each fault, and how much was seen. */
async function playTwins(schedules, frames, topSpeed) {
  keepVelocity(kept);
  const act = {
    toggle(element) {
      if (element.localName === 'dialog') element.open = !element.open;
      else if (element.popover) element.togglePopover();
      else element.classList.toggle('on');
    },
    far: (element) => element.classList.toggle('far'),
    hide: (element) => element.classList.toggle('gone'),
    move: (element) => element.parentNode.insertBefore(element, element.nextSibling),
    pause: (element) =>
      element.getAnimations().forEach((each) => void (each.playState === 'paused' ? each.play() : each.pause())),
  };
  const describe = ({ effect }) => {
    const { duration, delay, easing } = effect.getTiming();
    return JSON.stringify([Math.round(duration), delay, easing, effect.getKeyframes()]);
  };
  const [faults, counts] = [[], { fresh: 0, mended: 0 }];
  const states = schedules.map(() => ({ busy: new Set(), known: new WeakSet() }));
  let before = await frame();
  for (let count = 0; count < frames; count++) {
    const time = await frame();
    const running = Map.groupBy(document.getAnimations(), ({ effect }) => effect.target);
    schedules.forEach((schedule, index) => {
      const [ours, theirs, state] = [kept.children[index], plain.children[index], states[index]];
      const [own, twins] = [ours, theirs].map((element) => running.get(element) ?? []);
      const fault = (text) =>
        faults.push(
          `${index} at frame ${count}: ${text} after ${JSON.stringify(schedule.filter(([at]) => at < count).slice(-4))}`,
        );
      for (const animation of own.filter((each) => !state.known.has(each))) {
        state.known.add(animation);
        const name = animation.transitionProperty;
        const twin = twins.find((each) => each.transitionProperty === name);
        if (state.busy.has(name) || !twin) counts.mended++;
        else {
          counts.fresh++;
          if (describe(animation) !== describe(twin)) fault(`${name} was touched`);
          if (Math.abs(animation.currentTime - twin.currentTime) > 1) fault(`${name} is at ${animation.currentTime}`);
        }
      }
      state.busy = new Set([...own, ...twins].map((each) => each.transitionProperty));

      const style = getComputedStyle(ours);
      const levels = [
        (style.opacity - 0.3) / 0.4,
        parseFloat(style.translate) / 100,
        new DOMMatrix(style.transform).e / 100,
      ];
      const isShown = style.display !== 'none';
      // A frame may be off by the length of the one before it.
      const allowed = (topSpeed * (time - before + (state.length ?? 0))) / 2 + 0.01;
      if (isShown && state.levels && levels.some((level, place) => Math.abs(level - state.levels[place]) > allowed))
        fault(`it jumped from ${state.levels} to ${levels} in ${time - before} ms`);
      Object.assign(state, { levels: isShown && levels, length: time - before });
    });
    schedules.forEach((schedule, index) => {
      for (const [, action] of schedule.filter(([at]) => at === count)) {
        for (const half of [kept, plain]) act[action](half.children[index]);
        // These end a transition in any browser.
        if (action === 'hide' || action === 'move') states[index].levels = undefined;
      }
    });
    before = time;
  }
  return { faults: [...faults, ...errors], ...counts };
}

inEachBrowser('beside a twin without the call', (page) => {
  for (const seed of [1, 2]) {
    test(`a transition that interrupts none is not touched, and nothing jumps (seed ${seed})`, async () => {
      const random = seededRandom(seed);
      const pick = (list) => list[Math.floor(random() * list.length)];
      const schedules = Array.from({ length: COUNT }, () => {
        const schedule = [];
        for (let at = pick([0, 3, 9]); at < FRAMES; at += pick([2, 2, 3, 4, 6, 9, 14, 40, 50]))
          schedule.push([at, pick(ACTIONS)]);
        return schedule;
      });
      const half = schedules.map((_, index) => KINDS[index % KINDS.length]).join('');
      await open(page, CSS, `<div id="kept">${half}</div><div id="plain">${half}</div>`);
      const { faults, fresh, mended } = await page.run(playTwins, schedules, FRAMES, TOP_SPEED);
      assert.deepEqual(faults.slice(0, 6), []);
      assert.ok(fresh > 40 && mended > 40, `${fresh} and ${mended}`);
    });
  }

  test('a menu that was reopened in mid-flight still fades when it is closed much later', async () => {
    await open(page, CSS, '<p id="box" class="each menu on">x</p>');
    const lastSeen = await page.run(async () => {
      keepVelocity();
      for (const frames of [5, 6, 60]) {
        for (let count = 0; count < frames; count++) await frame();
        box.classList.toggle('on');
      }
      let opacity;
      for (const style = getComputedStyle(box); style.visibility === 'visible'; await frame()) opacity = +style.opacity;
      return opacity;
    });
    assert.ok(lastSeen < 0.45, `${lastSeen}`);
  });
});
