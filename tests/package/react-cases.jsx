// What a user of the hooks types first. Each case runs in a page, under StrictMode, and gives what it saw.
import { DialogPanel, Dialog as HeadlessDialog } from '@headlessui/react';
import * as Dialog from '@radix-ui/react-dialog';
import * as React from 'react';
import { createPortal, flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Presence, useDrag, useFlip, useShared, useSpring, useTarget } from 'springfit/react';
import { keepVelocity } from 'springfit/transitions';

const SPRING = { bounce: 0, duration: 300 };
const FADE = [SPRING, { opacity: 1 }, { from: { opacity: 0 }, exit: { opacity: 0 } }];

const root = createRoot(document.querySelector('#app'));
const show = (node) => flushSync(() => root.render(<React.StrictMode>{node}</React.StrictMode>));
const frame = () => new Promise(requestAnimationFrame);
const find = (id) => document.getElementById(id);
const topOf = (id) => find(id).getBoundingClientRect().top;
const seek = (time) =>
  document.getAnimations().forEach((each) => void Object.assign(each, { currentTime: each.pause() ?? time }));
async function rest() {
  for (let quiet = 0; quiet < 3; await frame()) quiet = document.getAnimations().length > 0 ? 0 : quiet + 1;
}

/** Whether an element is marked, and is seen nearly faded before it goes. */
async function fadesOut(id = 'a') {
  const element = find(id);
  const isMarked = Boolean(element?.closest('[inert][data-leaving]'));
  const { currentTime: start } = document.timeline;
  while (element?.isConnected) await frame();
  return isMarked && document.timeline.currentTime - start > 200;
}

async function exitOf(Page, id) {
  show(<Page isOpen />);
  await rest();
  show(<Page isOpen={false} />);
  return fadesOut(id);
}

const Fading = (props) => <p id="a" {...props} ref={useTarget(...FADE)} />;

function Row({ id }) {
  return <li id={id} style={{ height: 30 }} ref={useTarget(...FADE)} />;
}
const List = ({ ids, top = 0, ...props }) => (
  <ul style={{ margin: `${top}px 0 0` }} ref={useFlip(SPRING)}>
    <Presence {...props}>
      {[...ids].map((id) => (
        <Row key={id} id={id} />
      ))}
    </Presence>
  </ul>
);

function Slides({ index, direction = 1, mode }) {
  const ref = useTarget(SPRING, { x: 0 }, { from: { x: 100 * direction }, exit: { x: -100 * direction } });
  window.slideRef = ref;
  return (
    <Presence mode={mode} initial={false}>
      <div key={index} id={`s${index}`} ref={ref} style={{ height: 50 }} />
    </Presence>
  );
}

export const cases = {
  exitInOwner: () =>
    exitOf(function Owner({ isOpen }) {
      const ref = useTarget(...FADE);
      return <Presence>{isOpen && <p id="a" ref={ref} />}</Presence>;
    }),
  exitInFragment: () =>
    exitOf(({ isOpen }) => (
      <Presence>
        <React.Fragment key="both">
          <b />
          {isOpen && <Fading />}
        </React.Fragment>
      </Presence>
    )),
  exitInPortal: () => exitOf(({ isOpen }) => <Presence>{isOpen && createPortal(<Fading />, document.body)}</Presence>),
  cssInPortal() {
    const Modal = () => <div>{createPortal(<p id="a" className="fades" />, document.body)}</div>;
    return exitOf(({ isOpen }) => <Presence>{isOpen && <Modal />}</Presence>);
  },

  async radix() {
    function Page({ isOpen }) {
      const ref = useTarget(...FADE);
      return (
        <Dialog.Root open={isOpen}>
          <Presence>
            {isOpen && (
              <Dialog.Portal forceMount>
                <Dialog.Content forceMount id="a" ref={ref} aria-describedby={undefined}>
                  <Dialog.Title>x</Dialog.Title>
                </Dialog.Content>
              </Dialog.Portal>
            )}
          </Presence>
        </Dialog.Root>
      );
    }
    const seen = [];
    for (const isOpen of [true, false, true, false]) {
      show(<Page isOpen={isOpen} />);
      seen.push(isOpen ? getComputedStyle(find('a')).opacity < 0.5 : await fadesOut());
      await rest();
      // A render at rest starts nothing.
      show(<Page isOpen={isOpen} />);
      seen.push(document.getAnimations().length === 0);
    }
    return seen.every(Boolean) || seen;
  },
  headless: () =>
    exitOf(function Page({ isOpen }) {
      const ref = useTarget(...FADE);
      return (
        <Presence>
          {isOpen && (
            <HeadlessDialog static open onClose={() => {}}>
              <DialogPanel id="a" ref={ref}>
                <button type="button">x</button>
              </DialogPanel>
            </HeadlessDialog>
          )}
        </Presence>
      );
    }),

  async hiddenAndMoved() {
    const never = new Promise(() => {});
    const Waits = ({ waits }) => {
      if (waits) throw never;
      return null;
    };
    const Activity = React.Activity ?? (({ children }) => children);
    const page = (ids, waits, mode) => (
      <React.Suspense>
        <Waits waits={waits} />
        <Activity mode={mode}>
          <List ids={ids} />
        </Activity>
      </React.Suspense>
    );
    show(page('abc'));
    await rest();
    const opacities = [];
    for (const next of [page('abc', true), page('abc'), page('abc', false, 'hidden'), page('abc'), page('cba')]) {
      show(next);
      await frame();
      opacities.push(...[...'abc'].map((id) => getComputedStyle(find(id)).opacity));
    }
    return [...new Set(opacities)];
  },

  async slides() {
    const seen = [];
    show(<Slides index={0} />);
    seen.push(document.getAnimations().length);
    for (const [index, direction, mode] of [
      [1, 1],
      [0, -1, 'pop'],
    ]) {
      const old = `s${1 - index}`;
      const before = topOf(old);
      show(<Slides index={index} direction={direction} mode={mode} />);
      seek(150);
      seen.push(
        topOf(old) - before,
        topOf(`s${index}`) - before,
        Math.sign(parseFloat(getComputedStyle(find(old)).translate)),
      );
      for (const animation of document.getAnimations()) animation.finish();
      await rest();
      seen.push(slideRef.current.id);
    }
    return seen;
  },
  async wait() {
    const ids = () => [...document.querySelectorAll('#app div')].map(({ id }) => id).join();
    const seen = new Set();
    for (const index of [0, 1, 2]) show(<Slides index={index} mode="wait" />);
    for (; ids() !== 's2'; await frame()) seen.add(ids());
    return [...seen, document.getAnimations().length];
  },
  async pop() {
    show(<List ids="abc" mode="pop" initial={false} />);
    const before = [...'abc'].map(topOf);
    show(<List ids="ac" mode="pop" />);
    await null;
    seek(0);
    const first = [...'abc'].map((id, index) => Math.round(topOf(id) - before[index]));
    seek(299);
    const later = [...'abc'].map((id, index) => Math.round(topOf(id) - before[index]));
    show(<List ids="abc" mode="pop" />);
    await null;
    for (const animation of document.getAnimations()) animation.finish();
    await rest();
    return [first, later, [...'abc'].map((id, index) => topOf(id) - before[index]), find('b').style.position];
  },

  async cutShort() {
    keepVelocity();
    const page = (isOpen) => <Presence>{isOpen && <p id="a" className="springs" />}</Presence>;
    show(page(true));
    const element = find('a');
    let hasEnded = false;
    element.ontransitionend = () => (hasEnded = true);
    // Firefox reports the end value in the transition's first frame.
    await frame();
    do await frame();
    while (getComputedStyle(element).opacity < 0.2);
    const start = performance.now();
    show(page(false));
    while (element.isConnected) await frame();
    return hasEnded || performance.now() - start > 950;
  },

  async listMoves() {
    show(<List ids="ab" initial={false} />);
    const before = topOf('a');
    show(<List ids="ba" top={150} />);
    await null;
    seek(0);
    return Math.round(topOf('a') - before);
  },

  async sharedLeaves() {
    const Spot = React.memo(({ id, top }) => (
      <p
        id={id}
        style={{ position: 'fixed', top, margin: 0, width: 20, height: 20 }}
        ref={useShared('spot', { bounce: 0, duration: 20_000 }, { ref: useTarget(...FADE) })}
      />
    ));
    const [card, dialog] = [<Spot key="a" id="a" top={0} />, <Spot key="b" id="b" top={200} />];
    const seen = [];
    /** Notes where an element starts, and whether that one motion goes on once the other element has gone. */
    async function watch(pageOf, [before, after], id, leaver) {
      show(pageOf(before));
      await frame();
      for (const animation of document.getAnimations()) animation.finish();
      await rest();
      show(pageOf(after));
      for (; !find(id); await frame());
      await null;
      const motion = find(id)
        .getAnimations()
        .find(({ effect }) => effect.getKeyframes()[0].translate);
      seen.push(Math.round(topOf(id) / 100) * 100);
      for (; find(leaver); await frame());
      await frame();
      seen.push(motion?.playState);
    }
    const pageWith = (mode, first) => (child) => (
      <div key={`${mode}${first?.key}`}>
        {first}
        <Presence mode={mode}>{child}</Presence>
      </div>
    );
    await watch(pageWith(undefined, card), [dialog], 'a', 'b');
    for (const mode of [undefined, 'wait']) await watch(pageWith(mode), [card, dialog], 'b', 'a');
    return seen;
  },

  async sharedInSlowRender() {
    const Line = ({ top }) => (
      <p id="a" style={{ position: 'fixed', top, width: 20, height: 20 }} ref={useShared('line', { duration: 4000 })} />
    );
    function Slow() {
      for (const start = performance.now(); performance.now() - start < 6; );
    }
    let [setTop, before, after] = [];
    // This is the last moment before the DOM changes.
    class Witness extends React.Component {
      render = () => null;
      getSnapshotBeforeUpdate = () => (before = topOf('a'));
      componentDidUpdate = () => queueMicrotask(() => queueMicrotask(() => (after = topOf('a'))));
    }
    function Page() {
      const [top, set] = React.useState(0);
      setTop = set;
      const slow = Array.from({ length: top === 1 ? 20 : 0 }, (_, index) => <Slow key={index} />);
      return [<Line key={top} top={top} />, <Witness key="witness" />, slow];
    }
    show(<Page />);
    await rest();
    flushSync(() => setTop(3000));
    await frame();
    after = undefined;
    React.startTransition(() => setTop(1));
    for (; after === undefined; await frame());
    // WebKit's timeline goes on between the two readings.
    return [before > 100, Math.abs(after - before) < before / 4];
  },

  async indexAmongLeavers() {
    const indexes = new Set();
    function Held() {
      const ref = useDrag(SPRING, { y: true, onMove: (_, { index }) => indexes.add(index) });
      return <li id="b" style={{ height: 30 }} ref={ref} />;
    }
    const list = (first) => (
      <Presence>
        {first}
        <Held key="b" />
        <Row key="c" id="c" />
      </Presence>
    );
    show(list(<Row key="a" id="a" />));
    await rest();
    show(list());
    for (const [type, clientY] of Object.entries({ down: 0, move: 10 }))
      find('b').dispatchEvent(new PointerEvent(`pointer${type}`, { clientY, bubbles: true }));
    find('b').dispatchEvent(new PointerEvent('pointermove', { clientY: 30, bubbles: true }));
    return [Boolean(find('a')), ...indexes];
  },

  async refsAndOptions() {
    const [object, calls] = [{ current: null }, []];
    const note = (element) => void calls.push(element?.id ?? null);
    function Page({ label, isShown = true }) {
      const inner = useShared('one', SPRING, { ref: useFlip(SPRING, { ref: useTarget(SPRING, {}, { ref: object }) }) });
      const ref = useDrag(SPRING, { y: true, onRelease: () => calls.push(label), ref: inner });
      const other = useTarget(SPRING, {}, { ref: note });
      return (
        isShown && (
          <p id="a" ref={ref}>
            <b id="b" ref={other} />
          </p>
        )
      );
    }
    const send = (type, clientY) =>
      find('a').dispatchEvent(new PointerEvent(`pointer${type}`, { clientY, bubbles: true }));
    show(<Page label="old" />);
    const seen = [object.current.id, calls.splice(0).at(-1)];
    send('down', 0);
    send('move', 30);
    show(<Page label="new" />);
    send('move', 40);
    seen.push(getComputedStyle(find('a')).translate);
    send('up', 40);
    show(<Page isShown={false} />);
    return [...seen, object.current, ...calls];
  },

  async limitsInMidDrag() {
    const goals = [];
    const Page = ({ end }) => (
      <p
        id="a"
        ref={useDrag(SPRING, { y: { bounds: [0, end], snap: [0, end] }, onRelease: ({ y }) => goals.push(y) })}
      />
    );
    const send = (type, clientY) =>
      find('a').dispatchEvent(new PointerEvent(`pointer${type}`, { clientY, bubbles: true }));
    show(<Page end={100} />);
    send('down', 0);
    send('move', 90);
    show(<Page end={160} />);
    send('move', 150);
    const { translate } = getComputedStyle(find('a'));
    send('up', 150);
    return [translate, goals];
  },

  async number() {
    const Count = ({ total }) => useSpring(total, SPRING);
    const seen = [];
    show(<Count total={5} />);
    show(<Count total={105} />);
    for (; seen.at(-1) !== 105; await frame()) seen.push(+find('app').textContent);
    return [seen[0], new Set(seen).size > 3, seen.every((value, index) => value >= (seen[index - 1] ?? 5))];
  },

  async warnings() {
    function Unused() {
      useTarget(...FADE);
      return <p />;
    }
    for (const child of [<Unused key="a" />, <p key="b" className="spins" />]) {
      for (let turn = 0; turn < 2; turn++) {
        show(
          <div>
            <Presence>{child}</Presence>
            <Fading />
          </div>,
        );
        show(
          <div>
            <Presence />
          </div>,
        );
        await rest();
      }
    }
    return problems
      .splice(0)
      .map((text) => /Put <Presence>|Pass the ref|count of iterations/.exec(text)?.[0] ?? text)
      .sort();
  },

  async popRow() {
    const Table = ({ ids }) => (
      <table style={{ width: 500 }}>
        <tbody>
          <Presence mode="pop">
            {[...ids].map((id) => (
              <tr key={id} id={id} className="fades" style={{ height: 60 }}>
                <td>{id}</td>
                <td>Name</td>
                <td align="right">12</td>
              </tr>
            ))}
          </Presence>
        </tbody>
      </table>
    );
    const edges = () => [...find('b').cells].flatMap((cell) => Object.values(cell.getBoundingClientRect().toJSON()));
    show(<Table ids="abc" />);
    const before = edges();
    show(<Table ids="ac" />);
    const shift = Math.max(...edges().map((edge, index) => Math.abs(edge - before[index])));
    show(<Table ids="abc" />);
    return [shift < 1, find('b').cells[0].style.cssText];
  },

  /** One element for every render is what the React Compiler makes of a child whose props have not changed. */
  async parentClass() {
    const list = <List ids="abc" initial={false} />;
    const shifts = [];
    for (const className of ['', 'spaced', '']) {
      const before = find('c') && topOf('c');
      show(<div className={className}>{list}</div>);
      await new Promise((resolve) => queueMicrotask(() => queueMicrotask(resolve)));
      seek(0);
      if (before) shifts.push(Math.round(topOf('c') - before), document.getAnimations().length > 0);
      for (const animation of document.getAnimations()) animation.finish();
      await rest();
    }
    return shifts;
  },

  async sharedInActivity() {
    const Page = ({ id, left }) => (
      <div style={{ height: 200 }}>
        <p id={id} style={{ width: 50, marginLeft: left }} ref={useShared('photo', SPRING)}>
          x
        </p>
      </div>
    );
    const pages = [<Page key="a" id="a" left={0} />, <Page key="b" id="b" left={300} />];
    const place = (id) => ['left', 'top'].map((side) => find(id).getBoundingClientRect()[side]);
    const shifts = [];
    for (const [from, to] of [[undefined, 'a'], 'ab', 'ba']) {
      const before = from && place(from);
      show(
        pages.map((page) => (
          <React.Activity key={page.key} mode={page.key === to ? 'visible' : 'hidden'}>
            {page}
          </React.Activity>
        )),
      );
      await new Promise((resolve) => queueMicrotask(() => queueMicrotask(resolve)));
      seek(0);
      if (before) shifts.push(...place(to).map((side, index) => Math.abs(Math.round(side - before[index]))));
      for (const animation of document.getAnimations()) animation.finish();
      while (!find('b')) await frame();
      await rest();
    }
    return shifts;
  },

  async hiddenInExit() {
    const Page = ({ mode, isOpen }) => (
      <React.Activity mode={mode}>
        <div>
          <Presence>{isOpen && <Fading />}</Presence>
        </div>
      </React.Activity>
    );
    show(<Page mode="visible" isOpen />);
    await rest();
    for (const mode of ['visible', 'hidden', 'visible']) {
      show(<Page mode={mode} isOpen={false} />);
      seek(50);
      await frame();
    }
    const goal = document.getAnimations()[0].effect.getKeyframes().at(-1).opacity;
    for (const animation of document.getAnimations()) animation.finish();
    while (find('a')) await frame();
    await frame();
    return goal;
  },

  async reducedNumber() {
    const Count = ({ goal, options }) => <p id="a">{useSpring(goal, SPRING, options)}</p>;
    const texts = [];
    for (const [isPreferred, options] of [[false, { reducedMotion: true }], [true], [true, { reducedMotion: false }]]) {
      window.matchMedia = () => ({ matches: isPreferred });
      for (const goal of [0, 100]) show(<Count key={texts.length} goal={goal} options={options} />);
      await null;
      texts.push(find('a').textContent);
    }
    return texts;
  },

  /** Gives the function that has `count` rows mount, and the one that has them leave. */
  rows(count) {
    const ids = Array.from({ length: count }, (_, index) => `r${index}`);
    const pause = () => Promise.resolve().then(() => seek(100));
    show(<List ids={['a']} mode="pop" />);
    window.steps = [[...ids, 'a'], ['a']].map((next) => () => pause(show(<List ids={next} mode="pop" />)));
  },
};
