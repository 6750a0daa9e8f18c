// A *motion* is a trajectory with its timing, and a *form*, which says what its numbers stand for.
import { type Channel, type Manner, Trajectory } from '../motion/trajectory.js';
import { levelAt } from './easing.js';
import type { SolvedSpring } from './spring.js';

/** Two values as numbers of one form. */
export interface Aligned<Form> {
  form: Form;
  from: Channel[];
  to: number[];
}

export interface Motion<Form = unknown> {
  spring: SolvedSpring;
  trajectory: Trajectory;
  form: Form;
  /** In seconds. */
  duration: number;
}

/** A value in flight, from which another motion can start. */
export interface Live<Form> {
  form: Form;
  channels: Channel[];
}

export function createMotion<Form>(
  { form, from, to }: Aligned<Form>,
  manner: Manner & { spring: SolvedSpring },
): Motion<Form> {
  const { spring } = manner;
  const trajectory = new Trajectory(spring.curve, from, to, manner);
  return { spring, trajectory, form, duration: trajectory.duration && (spring.easing?.seconds ?? trajectory.duration) };
}

export function liveAt<Form>({ spring, trajectory, form }: Motion<Form>, time: number): Live<Form> {
  return { form, channels: spring.easing ? trajectory.atLevel(levelAt(spring.easing, time)) : trajectory.at(time) };
}

export const valuesOf = (channels: Channel[]): number[] => channels.map(({ value }) => value);
export const velocitiesOf = (channels: Channel[]): number[] => channels.map(({ velocity }) => velocity);
