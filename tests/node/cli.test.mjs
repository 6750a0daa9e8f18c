import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as springfit from 'springfit';
import { command } from '../support/command.mjs';

const { springCss, springEasing } = springfit;
const pop = { overshoot: 1.5, elasticity: 2 };

test('prints the easing and nothing else', () => {
  const cases = [
    ['--overshoot 1.5 --elasticity=2', pop],
    ['', undefined],
    ['--bounce -0.2 --relative-velocity -3', { bounce: -0.2, relativeVelocity: -3 }],
    ['wobbly --duration 0.4s', { preset: 'wobbly', duration: 400 }],
  ];
  for (const [line, spring] of cases) {
    assert.deepEqual(command(line), { status: 0, stdout: `${springEasing(spring)}\n`, stderr: '' });
  }
});

test('prints each format', () => {
  const printed = JSON.parse(command('--overshoot 50% --format json').stdout);
  assert.deepEqual(printed, { ...springEasing(pop), spring: { overshoot: '50%' } });
  assert.equal(command('--overshoot 1.5 --format css --name pop').stdout, springCss('pop', pop));
  const grow = springfit.springKeyframesCss('grow', { scale: 0, '--a': 1 }, { scale: 1, '--a': 2 }, pop);
  assert.equal(
    command('--overshoot 1.5 --format keyframes --name grow --from --a:1;scale:0; --to {"scale":1,"--a":2}').stdout,
    grow,
  );
  assert.match(
    command('--overshoot 1.5 --format smil --from cx:0 --to cx:100').stdout,
    /^<animate\s+attributeName="cx"\s+values="0;150;87.5;100"/,
  );
  assert.equal(command('--version').stdout.trim(), JSON.parse(readFileSync('package.json')).version);
  const { stdout, stderr } = command('--overshoot 1.5 --plot');
  assert.equal(stdout, `${springEasing(pop)}\n`);
  assert.match(stderr, /150% ┤.*[⠁-⣿][\s\S]*929 ms/);
});

test('takes a ball and a curve, and finds the nearest spring', () => {
  const ball = { rebound: 0.4, bounces: 2, duration: 600 };
  const flags = '--rebound 0.4 --bounces 2 --duration 600';
  assert.equal(command(flags).stdout, `${springfit.bounceEasing(ball)}\n`);
  assert.equal(command(`${flags} --format css`).stdout, springCss('spring', ball));
  assert.equal(
    command(`${flags} --format keyframes --from top:0 --to top:9px`).stdout,
    springfit.springKeyframesCss('spring', { top: 0 }, { top: 9 }, ball),
  );
  const path = 'M0 0 C.2 0 0 1 1 1';
  assert.equal(
    command(['--curve', path, '--duration', '0.3s']).stdout,
    `${springfit.linearEasing(path, { duration: 300 })}\n`,
  );
  assert.match(command('--curve steps(2) --format svg').stdout, /points="56,264 336,264 336,144 616,144 616,24"/);
  assert.match(command('--curve easeInBack --plot').stderr, /100% ┤[\s\S]* 0% ┤[\s\S]*1000 ms/);
  for (const [line, source] of [
    ['--curve ease', 'ease'],
    [flags, ball],
    ['pop', 'pop'],
  ]) {
    assert.deepEqual(JSON.parse(command(`${line} --format nearest`).stdout), springfit.nearestSpring(source));
  }
});

test("the README's picture is what the command draws", () => {
  assert.equal(
    command('--overshoot 1.5 --elasticity 2 --format svg').stdout,
    readFileSync('docs/images/pop.svg', 'utf8'),
  );
});

test('every example in the help works', () => {
  const examples = [...command('--help').stdout.matchAll(/^ {2}springfit ([^>\n]+)/gm)];
  assert.ok(examples.length >= 5);
  for (const [, line] of examples) assert.equal(command(line).status, 0, line);
});

test('bad input gets one line on standard error and status 2', () => {
  const cases = [
    ['--overshoot 0.5', /write 1\.5 or "50%"/],
    ['--overshot 1.5', /Did you mean overshoot/],
    ['--overshoot', /needs a value/],
    ['--bounce 0.1 --bounce 0.2', /twice/],
    ['bouncy gentle', /twice/],
    ['1.5', /Unexpected "1.5"/],
    ['--format yaml', /one of easing, json/],
    ['--name pop', /without --format css/],
    ['--format css --name a}', /name must be/],
    ['--format keyframes --from top:0', /--to is missing/],
    ['--format keyframes --from 0 --to 1', /needs a property/],
    ['--curve ease --bounce 0.2', /A curve has no option "bounce"/],
    ['--curve ease --format smil --from 0 --to 1', /a spring or a ball/],
    ['tokens --overshoot 2', /not --overshoot/],
    ['tokens', /no names/],
    ['--__proto__ 1', /no option/],
  ];
  for (const [line, message] of cases) {
    const { status, stdout, stderr } = command(line);
    assert.deepEqual([status, stdout, stderr.trim().split('\n').length], [2, '', 1], line);
    assert.match(stderr, message);
  }
});
