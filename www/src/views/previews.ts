// The previews that are CSS alone. They read the curve and its range from custom properties.
import { find } from '../dom.js';
import type { View } from '../state/editor.js';
import type { Model } from '../state/model.js';

/** How far a motion goes beyond either end, in travels. */
export function reachOf({ lowest, highest }: Model): number {
  return Math.max(highest - 1, -lowest);
}

/** Where 0 and 1 lie on a track, from 0 to 1, that just holds the motions. */
function endsOn(track: Model[]): { from: number; to: number } {
  const lowest = Math.min(...track.map(({ lowest }) => lowest));
  const span = Math.max(...track.map(({ highest }) => highest)) - lowest;
  return { from: -lowest / span, to: (1 - lowest) / span };
}

export function createPreviews(): View {
  const main = find('main');
  let timer: number | undefined;

  function play(): void {
    clearTimeout(timer);
    main.classList.remove('playing');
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
    const properties = {
      duration: `${model.easing.duration}ms`,
      easing: model.easing.easing,
      'pinned-duration': `${pinned.easing.duration}ms`,
      'pinned-easing': pinned.easing.easing,
      from: shared.from,
      to: shared.to,
      'own-from': own.from,
      'own-to': own.to,
      reach: reachOf(model),
    };
    main.classList.remove('playing');
    for (const [name, value] of Object.entries(properties)) main.style.setProperty(`--${name}`, String(value));
    clearTimeout(timer);
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) timer = window.setTimeout(play, 250);
  };
}
