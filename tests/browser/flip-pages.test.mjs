// flip's rule: in the first frame, each listed element is where it was on the screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { seededRandom } from '../support/grammar.mjs';
import { open } from '../support/runtime-page.mjs';

const rows = (count) => '<li style="height: 40px">x</li>'.repeat(count);
const LIST = '<style>ul { margin: 0; padding: 0; list-style: none }</style>';

/** Runs in the page. Builds layouts, changes each twice, and gives a line for each element that jumped. */
async function changeLayouts(seeded, firstSeed, count) {
  const [faults, totals] = [[], { seen: 0, moved: 0 }];
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const random = seeded(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const between = (low, high) => low + Math.floor(random() * (high - low));
    const size = pick([false, false, true]);
    const transforms = [
      'scale: 0.8',
      'scale: 1.2 0.7',
      'translate: 7px 5%',
      'transform: translate(-9px, 3px) scale(0.9)',
      ...(size ? [] : ['rotate: 12deg']),
    ];
    const flows = [
      '',
      '',
      'display: flex; flex-wrap: wrap',
      'display: flex; flex-direction: column',
      'display: grid; grid-template-columns: 1fr 2fr',
      'display: table',
    ];
    const leaf =
      () => `<div class="${pick(['item', 'item', 'item', ''])}" style="flex: none; width: ${between(20, 90)}px; height: ${between(10, 60)}px;
      ${pick(['', '', '', '', 'position: sticky; top: 4px', pick(transforms)])}"></div>`;
    const group = (depth) => {
      const flow = pick(flows);
      const children = Array.from({ length: between(3, 7) }, () =>
        depth < 2 && random() < 0.35 ? group(depth + 1) : leaf(),
      );
      const inside =
        flow === 'display: table'
          ? children.map(
              (child) =>
                `<div class="item" style="display: table-row"><div style="display: table-cell">${child}</div></div>`,
            )
          : children;
      return `<div class="group ${pick(['item', ''])}" style="flex: none; ${flow}; ${pick(['', '', 'height: 130px; overflow: auto'])};
        ${pick(['', '', '', 'direction: rtl'])}; ${pick(['', '', '', pick(transforms)])}">${inside.join('')}</div>`;
    };
    stage.innerHTML = `${group(0)}<div class="item" style="position: fixed; top: 9px; left: 500px; width: 30px; height: 30px"></div>${group(0)}${group(0)}`;
    for (const each of [document.scrollingElement, ...stage.querySelectorAll('.group')])
      each.scrollTop = pick([0, 35, 120, 9999]);

    const changes = {
      reorder: (parent) => parent.prepend(parent.lastElementChild),
      insert: (parent) => pick([...parent.children]).insertAdjacentHTML('beforebegin', leaf()),
      remove: (parent) => parent.children.length > 1 && pick([...parent.children]).remove(),
      pad: (parent) =>
        Object.assign(parent.style, { marginTop: `${between(0, 50)}px`, marginLeft: `${between(0, 50)}px` }),
      turn: (parent) => Object.assign(parent.style, { direction: parent.style.direction ? '' : 'rtl' }),
    };
    const boxes = () =>
      new Map(
        [...stage.querySelectorAll('.item')].map((each) => [
          each,
          { rect: each.getBoundingClientRect(), own: `${each.offsetWidth} ${each.offsetHeight}` },
        ]),
      );
    for (const round of [0, 1]) {
      const [name, parent] = [pick(Object.keys(changes)), pick([...stage.querySelectorAll('.group')])];
      const before = boxes();
      fit.flip('.item', 'slow', () => changes[name](parent), { size });
      await null;
      for (const animation of document.getAnimations())
        if (animation.playState !== 'paused') Object.assign(animation, { currentTime: animation.pause() ?? 0 });
      totals.moved += document.getAnimations().length;
      for (const [element, { rect, own }] of boxes()) {
        const old = before.get(element);
        // Without a scale, one that has changed its size cannot be where it was.
        if (!old || (!size && old.own !== own)) continue;
        totals.seen++;
        const jump = Math.max(
          ...['left', 'top', 'right', 'bottom'].map((side) => Math.abs(rect[side] - old.rect[side])),
        );
        if (jump > 0.75)
          faults.push(
            `seed ${seed}, round ${round}, ${name}, size ${size}: ${jump} px, ${element.cloneNode().outerHTML}`,
          );
      }
      seek(between(30, 300));
    }
    fit.stop('.item');
    await null;
  }
  return { faults, ...totals };
}

inEachBrowser('flip on real pages', (page) => {
  async function inPage(body, script, ...args) {
    await open(page, LIST + body, 'mini');
    await page.run(() => {
      window.boxOf = (element) => ['x', 'y', 'width', 'height'].map((key) => element.getBoundingClientRect()[key]);
      window.finish = () => document.getAnimations().forEach((animation) => void animation.finish());
    });
    return page.run(script, ...args);
  }

  test('nothing jumps in 400 seeded layouts, at a change or at a second in mid-flight', async () => {
    const { faults, seen, moved } = await inPage(
      '<style>* { scrollbar-width: none }</style><main id="stage" style="width: 420px"></main>',
      `(...args) => (${changeLayouts})(${seededRandom}, ...args)`,
      1,
      400,
    );
    assert.deepEqual(faults.slice(0, 8), []);
    assert.ok(seen > 5000 && moved > 500, `${seen} and ${moved}`);
  });

  for (const [title, style] of [
    ['page', ''],
    ['box', 'height: 300px; overflow: auto'],
  ]) {
    const body = `<div id="outer" style="${style}"><ul id="list">${rows(100)}</ul></div>`;
    const setUp =
      'const scroller = outer.style.height ? outer : document.scrollingElement; const seen = list.children[';

    test(`rows in view of a scrolled ${title} do not jump when one above comes or goes, and move only if they would have`, async () => {
      for (const change of ['list.prepend(list.firstChild.cloneNode(true))', 'list.firstChild.remove()']) {
        const [plain, first, last] = await inPage(
          body,
          `async () => {
          ${setUp}30];
          const shiftBy = async (action) => {
            scroller.scrollTop = 1100;
            await frame();
            await frame();
            const before = boxOf(seen)[1];
            action();
            return () => boxOf(seen)[1] - before;
          };
          const plain = (await shiftBy(() => ${change}))();
          const shift = await shiftBy(() => fit.flip('li', 'slow', () => ${change}));
          seek(0);
          const first = shift();
          finish();
          await frame();
          return [plain, first, shift()];
        }`,
        );
        assertNear([first, last], [0, plain], 0.1);
      }
    });

    test(`rows glide when the last goes from a ${title} that is scrolled to its end`, async () => {
      const [first, last] = await inPage(
        body,
        `async () => {
        ${setUp}97];
        scroller.scrollTop = 1e5;
        await frame();
        const before = boxOf(seen)[1];
        fit.flip('li', 'slow', () => list.lastChild.remove());
        seek(0);
        await frame();
        const first = boxOf(seen)[1] - before;
        finish();
        return [first, boxOf(seen)[1] - before];
      }`,
      );
      assertNear([first, last], [0, 40], 0.6);
    });

    test(`a scroll of the ${title} by the change carries each row as far as it would have, and a sticky one not at all`, async () => {
      const shifts = await inPage(
        body,
        `async () => {
        ${setUp}3];
        Object.assign(list.firstChild.style, { position: 'sticky', top: 0 });
        const watched = [list.firstChild, seen, list.children[50]];
        const before = watched.map((each) => boxOf(each)[1]);
        fit.flip('li', 'slow', () => {
          list.children[1].before(seen);
          scroller.scrollTop = 600;
        });
        seek(0);
        return [...watched.map((each, index) => boxOf(each)[1] - before[index]), scroller.scrollTop];
      }`,
      );
      assertNear(shifts, [0, -600, -600, 600], 0.1);
    });
  }

  test('a change that also sets a translate or a scale in mid-flight jumps neither at its start nor at its end', async () => {
    const body = `<style>li { width: 80px } .on { translate: 20px; scale: 1.5 }</style><ul id="list">${rows(2)}</ul>`;
    const [before, first, last, rested] = await inPage(body, async () => {
      const row = list.firstChild;
      const change = (action) => fit.flip('li', 'smooth', action, { size: true });
      change(() => list.append(row) ?? Object.assign(row.style, { width: '120px' }));
      seek(100);
      const before = boxOf(row);
      const arrival = change(() => list.prepend(row) ?? row.classList.add('on'));
      const [first, last] = [0, 5000].map((time) => seek(time) ?? boxOf(row));
      finish();
      await arrival;
      return [before, first, last, boxOf(row)];
    });
    assertNear(first, before, 0.1);
    assertNear(last, rested, 0.1);
  });

  test('a modal dialog under a scaled parent does not jump', async () => {
    const [before, after] = await inPage(
      '<div id="outer" style="scale: 0.5"><dialog id="box" style="margin: 0">x</dialog></div>',
      () => {
        box.showModal();
        const before = boxOf(box);
        fit.flip([outer, box], 'slow', () => {
          box.style.top = '100px';
          outer.style.marginTop = '70px';
        });
        seek(0);
        return [before, boxOf(box)];
      },
    );
    assertNear(after, before, 0.1);
  });

  test('a child keeps its size and the corners stay round, all the way, and nothing is left', async () => {
    const body =
      '<div id="box" style="width: 100px; height: 100px; border-radius: 10px; translate: -50% 0; transform: translateY(-50%)"><p id="child" style="width: 60px; height: 20px">x</p></div>';
    const { sizes, radii, style } = await inPage(body, async () => {
      const done = fit.flip([box, child], 'pop', () => Object.assign(box.style, { width: '300px', height: '150px' }), {
        size: true,
      });
      const [sizes, radii] = [[], []];
      for (const time of [0, 30, 70, 160, 300]) {
        seek(time);
        const [, , width, height] = boxOf(box);
        const [across, down = across] = read('border-top-left-radius').split(' ').map(parseFloat);
        sizes.push(...boxOf(child).slice(2));
        radii.push((across * width) / 300, (down * height) / 150);
      }
      finish();
      await done;
      return { sizes, radii, style: [read('border-top-left-radius'), read('scale'), child.style.length] };
    });
    assertNear(sizes, Array(5).fill([60, 20]).flat(), 0.7);
    assertNear(radii, Array(10).fill(10), 0.15);
    assert.deepEqual(style, ['10px', 'none', 2]);
  });

  test('a shared element takes over place, size and velocity across parents, and can be sent back', async () => {
    const body =
      '<div id="a" style="width: 60px"><p data-flip-id="mark" style="height: 4px; margin: 0"></p></div><div id="b" style="width: 120px; margin-left: 400px; scale: 1.5"></div>';
    const [start, first, before, after] = await inPage(body, () => {
      const mark = () => document.querySelector('[data-flip-id]');
      const sendTo = (parent) => {
        const old = mark();
        fit.flip(
          '[data-flip-id]',
          { frequency: 0.5, dampingRatio: 0.7, tolerance: 0.0001 },
          () => parent.append(old.cloneNode()) ?? old.remove(),
          { size: true },
        );
      };
      const stateAt = (time) => {
        const [later, now] = [time + 4, time].map((each) => seek(each) ?? boxOf(mark()));
        return [...now, ...now.map((number, index) => (later[index] - number) / 0.04)];
      };
      const start = boxOf(mark());
      sendTo(b);
      const [first, before] = [stateAt(0), stateAt(300)];
      sendTo(a);
      return [start, first, before, stateAt(0)];
    });
    assertNear(first.slice(0, 4), start, 0.1);
    assert.ok(before[4] > 30 && before[6] > 10, `${before}`);
    assertNear(after.slice(0, 4), before.slice(0, 4), 0.1);
    assertNear(after.slice(4), before.slice(4), 2.5);
  });

  test('a scroll carries the old place of a shared element only if its surroundings are still there', async () => {
    const mark =
      '<p data-flip-id="mark" style="height: 40px; margin: 0"><b data-flip-id="word" style="display: block">x</b></p>';
    const body = `<div id="b" style="height: 90px"></div><div style="height: 3000px"><div id="a" style="padding-top: 1000px">${mark}</div></div>`;
    for (const [change, top] of [
      ['a.remove()', 190],
      ['a.hidden = true', 190],
      ['a.replaceChildren()', 1090],
    ]) {
      const tops = await inPage(
        body,
        `(mark) => {
          scrollTo(0, 900);
          fit.flip('[data-flip-id]', 'slow', () => { ${change}; b.innerHTML = mark; scrollTo(0, 0); }, { size: true });
          seek(0);
          return [...[...b.querySelectorAll('*')].map((each) => boxOf(each)[1]), scrollY];
        }`,
        mark,
      );
      assertNear(tops, [top, top, 0], 0.1);
    }
  });

  test('a dialog starts from a card that is still shown, and the card from the dialog, twice and in mid-flight', async () => {
    const body =
      '<p id="box" data-flip-id="card" style="width: 80px; height: 50px">x</p><dialog id="big" data-flip-id="card" style="width: 300px; height: 200px">x</dialog>';
    const pairs = await inPage(body, async () => {
      const pairs = [];
      for (const time of [9999, 9999, 80, 60, 50]) {
        const [from, to] = big.open ? [big, box] : [box, big];
        const before = boxOf(from);
        fit.flip('[data-flip-id]', 'nudge', () => (big.open ? big.close() : big.showModal()), { size: true });
        seek(0);
        pairs.push([before, boxOf(to)]);
        seek(time);
        await frame();
      }
      return pairs;
    });
    for (const pair of pairs) assertNear(...pair, 0.3);
  });
});
