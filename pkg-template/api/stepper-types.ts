/** A time in **seconds**, as in every game loop. */
export type Seconds = number;

/** An array or a typed array, of any length. */
export interface NumberList {
  readonly length: number;
  [index: number]: number;
}

/** Read by property access, so three.js's `Vector2` and `Vector3` will do. */
export interface Axes {
  x: number;
  y?: number;
  z?: number;
  w?: number;
}

/** A number, or several. Lists and objects are updated in place. */
export type Vector = number | NumberList | Axes;

/** `[x, y, z, w]` or `{x, y, z, w}`, such as three.js's `Quaternion`. */
export type Quaternion = NumberList | Required<Axes>;

/** A new value of the same form. An instance of a class comes back as a plain object. */
export type Fresh<V> = V extends number
  ? number
  : V extends Float32Array
    ? Float32Array
    : V extends Float64Array
      ? Float64Array
      : V extends NumberList
        ? number[]
        : Pick<V, keyof V & keyof Axes>;

export interface SpringState {
  value: Vector;
  /** Per second. */
  velocity: Vector;
}

export interface QuatState {
  value: Quaternion;
  /** Three numbers: radians per second about the world's axes. */
  velocity: NumberList | Axes;
}

export interface VelocitySpringState extends SpringState {
  /** The point that moves straight to the target. Start it as a copy of `value`. */
  intermediate: Vector;
}

export interface CharacterState {
  position: Vector;
  /** Per second. */
  velocity: Vector;
  /** Per second squared. */
  acceleration: Vector;
}

export interface VelocityCharacterState extends CharacterState {
  /** The velocity that moves straight to the target velocity. Start it as a copy of `velocity`. */
  intermediate: Vector;
}

/** How near rest a character must be to snap to it. Both must hold. */
export interface Deadzones {
  /** The distance from the target velocity. Default 0.01. */
  velocity?: number | undefined;
  /** The size of the acceleration. Default 0.0001. */
  acceleration?: number | undefined;
}

/** The states after 1, 2, … steps. */
export type Prediction<State, Fields extends keyof State> = { [Field in Fields]: Fresh<State[Field]> }[];
