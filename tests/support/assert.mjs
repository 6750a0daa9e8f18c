import assert from 'node:assert/strict';
import { SpringError } from 'springfit';

/** Numbers, or equally long lists of them, within `tolerance` of each other. */
export function assertNear(actual, expected, tolerance, label = '') {
  const [left, right] = [actual, expected].map((value) => (typeof value === 'number' ? [value] : [...value]));
  assert.equal(left.length, right.length, `${label}: ${left} against ${right}`);
  left.forEach((value, index) => {
    assert.ok(
      Math.abs(value - right[index]) <= tolerance,
      `${label}: ${value} is not within ${tolerance} of ${right[index]}`,
    );
  });
}

/** `action` throws a SpringError with this code and option, whose message holds each of `words`. */
export function assertRefused(action, code, option, ...words) {
  assert.throws(action, (error) => {
    assert.ok(error instanceof SpringError && error instanceof Error, String(error));
    assert.deepEqual([error.code, error.option], [code, option], error.message);
    for (const word of words) assert.ok(error.message.includes(word), `"${word}" is not in: ${error.message}`);
    return true;
  });
}
