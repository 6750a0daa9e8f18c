// The page that react.test.mjs renders on a server and hydrates.
import { StrictMode, useState } from 'react';
import { Presence, useFlip, useTarget } from 'springfit/react';

function Row({ id }) {
  const ref = useTarget(
    { bounce: 0, duration: 400 },
    { opacity: 1, x: 0 },
    { from: { opacity: 0 }, exit: { opacity: 0, x: 200 } },
  );
  return (
    <li id={id} ref={ref}>
      {id}
    </li>
  );
}

const Plain = ({ id, className }) => (
  <p id={id} className={className}>
    {id}
  </p>
);

function Page() {
  const [state, setState] = useState({ ids: ['a', 'b', 'c', 'd'], isOn: false, hasNotes: true, hasKnob: true });
  Object.assign(globalThis, { set: (more) => setState({ ...state, ...more }), renders: (globalThis.renders ?? 0) + 1 });
  return (
    <main>
      {state.hasKnob && <Knob isOn={state.isOn} />}
      <ul ref={useFlip({ bounce: 0, duration: 300 })}>
        <Presence>
          {state.ids.map((id) => (
            <Row key={id} id={id} />
          ))}
        </Presence>
      </ul>
      <Presence>
        {state.hasNotes && <Plain id="fading" className="fades" />}
        {state.hasNotes && <Plain id="still" />}
      </Presence>
    </main>
  );
}

function Knob({ isOn }) {
  return (
    <p id="knob" ref={useTarget({ bounce: 0.3, duration: 400 }, { x: isOn ? 40 : 10 })}>
      knob
    </p>
  );
}

export const app = (
  <StrictMode>
    <Page />
  </StrictMode>
);
