// The cases for which the settings ask for other CSS.

export interface Variant {
  reducedMotion: boolean;
  fallback: boolean;
}

type Condition = [name: string, params: string];

export const WITHOUT_LINEAR: Condition = ['supports', 'not (animation-timing-function: linear(0, 1))'];
export const REDUCED_MOTION: Condition = ['media', '(prefers-reduced-motion: reduce)'];

export const header = ([name, params]: Condition): string => `@${name} ${params}`;

/** In the order in which they must be written. */
export function conditions(wanted: Variant): { variant: Variant; atRules: Condition[] }[] {
  return [
    { variant: { fallback: true, reducedMotion: false }, atRules: [WITHOUT_LINEAR] },
    { variant: { fallback: false, reducedMotion: true }, atRules: [REDUCED_MOTION] },
    { variant: { fallback: true, reducedMotion: true }, atRules: [WITHOUT_LINEAR, REDUCED_MOTION] },
  ].filter(({ variant }) => (wanted.fallback || !variant.fallback) && (wanted.reducedMotion || !variant.reducedMotion));
}
