import { target } from 'springfit';
import { find } from './dom.js';
import type { Model } from './model.js';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function createPreviews(): (model: Model) => void {
  const main = find('main');
  let spring: Model['options'] = {};
  let timer: number | undefined;

  function play(): void {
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
  createFollower(() => spring);

  return ({ options, easing }) => {
    spring = options;
    main.classList.remove('playing');
    main.style.setProperty('--duration', `${easing.duration}ms`);
    main.style.setProperty('--easing', easing.easing);
    main.style.setProperty('--peak', String(easing.overshoot));
    clearTimeout(timer);
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) timer = window.setTimeout(play, 250);
  };
}

function createFollower(spring: () => Model['options']): void {
  const pad = find('#pad');
  let [x, y] = [0, 0];

  function moveTo(left: number, top: number): void {
    const within = (offset: number, size: number): number => Math.min(Math.max(offset, 20 - size / 2), size / 2 - 20);
    [x, y] = [within(left, pad.clientWidth), within(top, pad.clientHeight)];
    find('#plain').style.translate = `${x}px ${y}px`;
    // The user is asking to see it move. The default tolerance keeps a very fine one from needing too many keyframes.
    target(find('#follower'), { ...spring(), tolerance: undefined }, { x, y }, { reducedMotion: false });
  }
  for (const type of ['pointerdown', 'pointermove'] as const) {
    pad.addEventListener(type, ({ offsetX, offsetY }) => {
      moveTo(offsetX - pad.clientWidth / 2, offsetY - pad.clientHeight / 2);
    });
  }
  pad.addEventListener('keydown', (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    moveTo(x + arrow[0] * 90, y + arrow[1] * 45);
  });
}
