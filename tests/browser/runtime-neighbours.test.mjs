// A motion beside what else sets, holds or measures the same thing: classes, shorthands, content, scrollers and fixed bars.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../support/assert.mjs';
import { inEachBrowser } from '../support/browser.mjs';
import { integrate } from '../support/oracle.mjs';
import { open } from '../support/runtime-page.mjs';

const SOFT = { dampingRatio: 0.8, frequency: 2 };

for (const entry of ['index', 'mini']) {
  inEachBrowser(`${entry}, beside its neighbours`, (page) => {
    const inPage = async (body, script, ...args) => {
      await open(page, body, entry);
      await page.run(() => {
        window.finish = () => document.getAnimations().forEach((animation) => void animation.finish());
      });
      return page.run(script, ...args);
    };

    test('a transform or a filter that does nothing rests as none, and lets a fixed bar go', async () => {
      const body =
        '<div id="box" style="margin-top: 200px">x<p id="bar" style="position: fixed; top: 0; margin: 0">x</p></div>';
      const tops = await inPage(body, async () => {
        const tops = [];
        for (const [name, from, to] of [
          ['y', 24, 0],
          ['y', '10%', '0%'],
          ['translate', '5px 5px', '0 0'],
          ['scale', 0.9, 1],
          ['scaleX', 2, 1],
          ['rotate', 20, 0],
          ['rotateX', 20, 0],
          ['transform', 'translateY(9px) scale(2)', 'translateY(0) scale(1)'],
          ['filter', 'blur(4px) brightness(2)', 'blur(0) brightness(100%)'],
          ['y', 0, 0.5],
          ['scale', 1, 1.01],
        ]) {
          box.style.cssText = 'margin-top: 200px';
          const done = fit.target(box, quick, { [name]: to }, { from: { [name]: from } });
          finish();
          await done;
          tops.push(bar.getBoundingClientRect().top > 100);
        }
        return tops;
      });
      assert.deepEqual(tops, [...Array(9).fill(false), true, true]);
    });

    for (const [first, second, ends] of [
      [{ padding: 40 }, { paddingTop: 0 }, '0px 40px 40px'],
      [{ paddingTop: 40 }, { padding: 0 }, '0px'],
      [{ paddingBlock: '40px 40px' }, { paddingTop: 0 }, '0px 0px 40px'],
      [{ paddingTop: 40 }, { paddingBlockStart: 0 }, '0px'],
    ]) {
      test(`${Object.keys(second)} takes its side over from ${Object.keys(first)}, with its velocity`, async () => {
        const [top, outcomes, padding] = await inPage(
          undefined,
          async (spring, first, second) => {
            const done = [fit.target(box, spring, first)];
            seek(100);
            done.push(fit.target(box, spring, second));
            seek(40);
            const top = parseFloat(read('padding-top'));
            finish();
            await fit.completed(box);
            return [top, await Promise.all(done), read('padding')];
          },
          SOFT,
          first,
          second,
        );
        assertNear(top, integrate(integrate([0, 0], 40, SOFT, 0.1), 0, SOFT, 0.04)[0], 0.3);
        assert.deepEqual([outcomes, padding], [[false, true], ends]);
      });
    }

    test('the other sides go on as they were, the later of two keys wins, and stop takes either name', async () => {
      const [left, both, stopped, kept] = await inPage(
        '<p id="box">x</p><p id="other" style="--p: 8px 9px">x</p>',
        async (spring) => {
          fit.target(box, spring, { padding: 40 });
          seek(100);
          const { paddingTop } = fit.stop(box, 'paddingTop');
          seek(40);
          const left = parseFloat(read('padding-left'));
          fit.stop(box, 'padding');
          const kept = box.getAnimations().length;
          await fit.target(other, quick, { paddingLeft: 1, padding: 'var(--p)', paddingTop: 3 });
          return [left, read('padding', other), Object.values(paddingTop), kept];
        },
        SOFT,
      );
      assertNear(left, integrate([0, 0], 40, SOFT, 0.14)[0], 0.2);
      assertNear(stopped, integrate([0, 0], 40, SOFT, 0.1), 0.05);
      assert.deepEqual([both, kept], ['3px 9px 8px', 0]);
    });

    test('an axis that a class sets while another moves is kept, on arrival and by stop', async () => {
      const css = '<style>.low { translate: 0 50px; scale: 1 3 } #other { transition: all 9s }</style>';
      const ends = await inPage(`${css}<p id="box">x</p><p id="other">x</p><p id="third">x</p>`, async () => {
        const done = fit.target([box, other], quick, { x: 100, scaleX: 2 });
        fit.target(third, 'slow', { x: 100 });
        for (const element of [box, other, third]) element.className = 'low';
        fit.stop(third);
        await done;
        return [box, other, third].map((element) => `${read('translate', element)}, ${read('scale', element)}`);
      });
      assert.deepEqual(ends, ['100px 50px, 2 3', '100px 50px, 2 3', '0px 50px, 1 3']);
    });

    test('measuring auto moves no scroller', async () => {
      const content =
        '<div style="height: 2000px"></div><div id="box" style="height: 900px"><div style="height: 50px"></div></div>';
      for (const style of ['', 'height: 300px; overflow: auto; scroll-behavior: smooth']) {
        const [before, after] = await inPage(`<div id="outer" style="${style}">${content}</div>`, () => {
          const scroller = outer.style.height ? outer : document.scrollingElement;
          scroller.scrollTo({ top: 1e5, behavior: 'instant' });
          const before = scroller.scrollTop;
          fit.target(box, 'slow', { height: 'auto' });
          return [before, scroller.scrollTop];
        });
        assert.ok(before > 1000);
        assertNear(after, before, 1);
      }
    });

    for (const [title, grow, isPrompt] of [
      ['a child grows', "box.firstChild.style.height = '300px'", true],
      ['text is added', "box.append('a\\n'.repeat(7))", true],
      ['a margin, which nothing watches, grows', "box.firstChild.style.marginTop = '140px'", false],
    ]) {
      test(`auto takes its new goal with no jump when ${title}`, async () => {
        const body =
          '<div id="box" style="height: 0; overflow: hidden; white-space: pre; line-height: 20px"><div style="height: 160px"></div></div>';
        const { frames, hasArrived, style } = await inPage(
          body,
          `async () => {
            let hasArrived;
            fit.target(box, { frequency: 2, dampingRatio: 1 }, { height: 'auto' }).then((outcome) => (hasArrived = outcome));
            const frames = [];
            while (hasArrived === undefined) {
              await frame();
              if (frames.push([document.timeline.currentTime, box.offsetHeight]) === 3) ${grow};
            }
            return { frames: [...frames, [frames.at(-1)[0], box.offsetHeight]], hasArrived, style: box.style.height };
          }`,
        );
        assert.deepEqual([hasArrived, style, frames.at(-1)[1]], [true, '', 300]);
        // This spring covers at most 1.4 px of such a travel in a millisecond.
        frames.slice(1).forEach(([time, height], index) => {
          assert.ok(Math.abs(height - frames[index][1]) <= 1.5 * (time - frames[index][0]) + 2, `${frames.join(' ')}`);
        });
        assert.equal(frames.filter(([, height]) => Math.abs(height - 159) <= 1).length < 3, isPrompt);
      });
    }

    test('a long loop of auto and of snaps gives each element its own, and a bad call still throws at once', async () => {
      const rows = Array.from(
        { length: 30 },
        (_, index) => `<div style="height: 0"><div style="height: ${index + 20}px"></div></div>`,
      );
      const [option, goals, widths] = await inPage(`<main>${rows.join('')}</main>`, async () => {
        const all = [...document.querySelector('main').children];
        const done = all.map((each) => fit.target(each, quick, { height: 'auto' }));
        let option;
        try {
          fit.target(document.body, quick, { height: 'auto', x: 1, translateX: 2 });
        } catch (error) {
          option = error.option;
        }
        await null;
        const goals = all.map((each) => parseFloat(each.getAnimations()[0].effect.getKeyframes().at(-1).height));
        await Promise.all(done);
        await Promise.all(all.map((each, index) => fit.target(each, { duration: 0 }, { width: index })));
        return [option, goals, all.map((each) => each.offsetWidth)];
      });
      assert.deepEqual([option, goals, widths], ['translateX', rows.map((_, index) => index + 20), [...rows.keys()]]);
    });
  });
}
