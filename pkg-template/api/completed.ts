import { animator, completedIn } from '../runtime/animator.js';

/** True when the whole subject is at rest, however often it is retargeted, or false if it was stopped. Never rejects. */
export function completed(subject: object | string): Promise<boolean> {
  return completedIn(animator, subject);
}
