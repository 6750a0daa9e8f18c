// The previews that are CSS alone. They read the curve and its range from custom properties.
import {
  type Spring,
  SpringError,
  type SpringOptions,
  springEasing,
  springKeyframes,
  springKeyframesCss,
} from 'springfit';
import { find, html } from '../dom.js';
import type { View } from '../state/editor.js';
import { attempt, type Model, springFor } from '../state/model.js';
import { pathLengthOf, reachOf, sweepOf } from './room.js';

/** Where 0 and 1 lie on a track, from 0 to 1, that just holds the motions. */
function endsOn(track: Model[]): { from: number; to: number } {
  const lowest = Math.min(...track.map(({ lowest }) => lowest));
  const span = Math.max(...track.map(({ highest }) => highest)) - lowest;
  return { from: -lowest / span, to: (1 - lowest) / span };
}

/** The rules of a shake that just stays in its tile. There are none if it would take too long. */
function shakeOf(spring: Spring): string {
  const side = 34 / pathLengthOf(spring);
  const [from, ...goals] = [0, side, -side, 0].map((place) => ({ translate: `${place.toPrecision(3)}cqw` }));
  const rules = attempt(() => {
    const { duration } = springKeyframes(from ?? {}, goals, spring).options;
    return `${springKeyframesCss('shake', from ?? {}, goals, spring)} main { --shake-duration: ${duration}ms }`;
  });
  return rules instanceof SpringError ? '' : rules;
}

function createGroups(): void {
  const radios = [...document.querySelectorAll<HTMLInputElement>('[name=previews]')];
  const show = (): void => {
    for (const part of document.querySelectorAll<HTMLElement>('[data-group]'))
      part.hidden = part.dataset.group !== radios.find(({ checked }) => checked)?.value;
  };
  for (const radio of radios) {
    radio.addEventListener('change', () => {
      // Or an animation would start again as its group comes back.
      find('main').classList.remove('playing');
      show();
    });
  }
  // A browser may bring back the choice from before a reload.
  addEventListener('pageshow', show);
}

export function createPreviews(): View {
  createGroups();
  const [main, shake] = [find('main'), document.head.appendChild(html('style'))];
  let spring: SpringOptions = { preset: 'smooth' };
  let timer: number | undefined;

  function play(): void {
    clearTimeout(timer);
    main.classList.remove('playing');
    shake.textContent = shakeOf(spring);
    // Reading the layout ends the old animations, so that they start again.
    main.getBoundingClientRect();
    main.classList.add('playing');
  }
  for (const button of document.querySelectorAll('[data-play]')) button.addEventListener('click', play);

  const toggle = find('#toggle');
  toggle.addEventListener('click', () =>
    toggle.setAttribute('aria-checked', String(toggle.getAttribute('aria-checked') !== 'true')),
  );
  find('#open-dialog').addEventListener('click', () => find<HTMLDialogElement>('dialog').showModal());

  return ({ model, pinned = model }) => {
    const [shared, own] = [endsOn([model, pinned]), endsOn([model])];
    spring = springFor(model);
    const fade = springEasing({ ...spring, clamp: true });
    const properties = {
      fade: fade.css,
      duration: `${model.easing.duration}ms`,
      easing: model.easing.easing,
      'pinned-duration': `${pinned.easing.duration}ms`,
      'pinned-easing': pinned.easing.easing,
      from: shared.from,
      to: shared.to,
      'own-from': own.from,
      'own-to': own.to,
      reach: reachOf(model),
      sweep: sweepOf(spring),
    };
    main.classList.remove('playing');
    for (const [name, value] of Object.entries(properties)) main.style.setProperty(`--${name}`, String(value));
    clearTimeout(timer);
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) timer = window.setTimeout(play, 250);
  };
}
