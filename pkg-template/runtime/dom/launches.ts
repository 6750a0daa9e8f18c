// Holds back the animations of a loop of calls. A read of a style that follows a new animation recalculates the style.

/** While fewer of a script's subjects are playing, a call creates its animations at once, for `getAnimations` to find. */
const SUBJECTS_AT_ONCE = 8;
/** More launches than this at once are a batch. */
const FEW = 50;

/** What the launches of a batch share: the last effect that was parsed for each property. */
export type Batch = Map<string, { key: string; page: Document; effect: KeyframeEffect }>;
type Launch = (batch: Batch | undefined) => void;

interface Owner {
  readonly isPlaying: boolean;
}

const held = new Map<Owner, Launch>();
/** For each subject that this script has launched at once, one of its owners. */
const launched = new Map<unknown, Owner>();

/** A later launch for the same owner replaces this one. */
export function hold(owner: Owner, launch: Launch): void {
  held.delete(owner);
  held.set(owner, launch);
}

export const isHeld = (owner: Owner): boolean => held.has(owner);

/** To be called before anything that depends on what the animations show. */
export function launchHeld(): void {
  const launches = [...held.values()];
  held.clear();
  const batch = launches.length > FEW ? new Map() : undefined;
  for (const launch of launches) launch(batch);
}

/** Launches what a call has held: now or, in a long loop, when the script ends, which is before any frame. */
export function endCall(firstSubject: unknown): void {
  if (held.size === 0) return;
  // A script that pauses or cancels each animation in turn must go on finding them.
  for (const [subject, owner] of launched) if (!owner.isPlaying) launched.delete(subject);
  if (launched.size >= SUBJECTS_AT_ONCE && !launched.has(firstSubject)) return;
  if (launched.size === 0) {
    Promise.resolve().then(() => {
      launched.clear();
      launchHeld();
    });
  }
  launched.set(firstSubject, [...held.keys()].at(-1) as Owner);
  launchHeld();
}
