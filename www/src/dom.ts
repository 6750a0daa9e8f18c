export function find<Found extends Element = HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

type Attributes = Record<string, string | number>;

function fill<Made extends Element>(element: Made, attributes: Attributes, children: (Node | string)[]): Made {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** Strings among the children stay text. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes, ...children: (Node | string)[]): SVGElement {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Rounds for display. */
export function digits(number: number, count: number): number {
  return Number(number.toPrecision(count));
}

export function copyOnClick(button: HTMLElement, text: () => string): void {
  const label = button.textContent;
  let timer: number | undefined;
  button.addEventListener('click', async () => {
    let outcome = 'Copied';
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      // The clipboard needs HTTPS and permission.
      outcome = 'Copy it by hand';
    }
    button.textContent = find('#announcer').textContent = outcome;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      button.textContent = label;
      find('#announcer').textContent = '';
    }, 1600);
  });
}

export function clamp(number: number, low: number, high: number): number {
  return Math.min(Math.max(number, low), high);
}
