import { presets } from '../index.js';

export function help(): string {
  const names = presets.join(', ').replace(/(.{60,76}) /g, '$1\n  ');
  return `Turns a spring, a ball or any curve into a CSS duration and linear() easing.

Usage: springfit [preset or name] [options]
       springfit tokens [--format <format>] [--out <file>]
       springfit import <file>… [--duration <time or name>] [--write]

Examples
  springfit --overshoot 1.5 --elasticity 2
  springfit pop --clamp
  springfit bouncy --duration 0.4s --plot
  springfit --overshoot 1.1 --peak-time 120 --relative-velocity 20
  springfit --rebound 0.3 --bounces 2 --plot
  springfit --curve easeOutBack --duration 400 --format nearest
  springfit --stiffness 170 --damping 26 --format json
  springfit --overshoot 20% --format css --name pop
  springfit --bounce -0.2 --format svg > curve.svg
  springfit wobbly --format keyframes --name grow --from scale:0 --to scale:1
  springfit pop --format keyframes --from scale:1 --to scale:1.3 --to scale:1
  springfit snappy --format smil --from r:10 --to r:40

Shape (at most one; critically damped if none)
  --overshoot <n>          The peak: 1.5 or 50% goes 50% past the target (default 1.2)
  --elasticity <n>         With --overshoot: how many times it turns (default 2)
  --damping-ratio <n>      Below 1 overshoots, 1 is critical, above 1 is slower
  --bounce <n>             Between -1 and 1, as in SwiftUI
  --damping <n>            The damping coefficient; also --friction

Speed (at most one; 2 Hz if none). Times are milliseconds, or have a unit: 0.5s
  --duration <time>        The whole animation, from start to rest
  --peak-time <time>       The time of the first peak
  --frequency <Hz>         The undamped frequency
  --response <time>        One undamped period
  --stiffness <n>          The spring constant; also --tension
  --smoothing-time <time>  As in Unreal; also --half-life. Both need a unit

Other options
  --preset <name>          The same as giving the name first
  --clamp                  End when it first reaches its target: for a fade or an exit
  --mass <n>               With --stiffness or --damping (default 1)
  --relative-velocity <n>  The starting speed, in travels per second
  --tolerance <n>          The largest error, as a share of the travel (default 0.002)

Instead of a spring. These take --duration (default 1000) and --tolerance
  --rebound <n>            A ball: each hop's height over the last (default 0.25)
  --bounces <n>            A ball: how many hops follow the drop (default 3)
  --curve <text>           An SVG path, a CSS easing or a Penner name

Output
  --format easing          <duration>ms linear(…), the default
  --format json            The easing and its figures
  --format css             Custom properties, named by --name (default spring)
  --format svg             A picture of the curve
  --format keyframes       An @keyframes rule, named by --name
  --format smil            An SVG <animate> element
  --format nearest         The nearest constant spring, for another engine
  --from, --to <css>       The ends of keyframes and smil: "scale: 0.5; opacity: 0"
                           Repeat --to for a motion through several goals
  --times <list>           When each of those is set: 0,80,160
  --color-space <name>     Where their colours travel: oklab (default) or luv
  --plot                   Also draw the curve in the terminal, on standard error
  --out <file>             Write to a file, whole or not at all
  --help, --version

Names come from springfit.config.json, in this folder or one above
  --config <file>          Read them from this file instead
  tokens --format <format> Write them all as css (the default), scss, tailwind,
                           js, ts, dtcg, dtcg-legacy, swift or compose
  tokens --prefix <word>   Put this before every name
  tokens --check           Exit with 1 if --out is out of date, and write nothing
  tokens --watch           Write --out again whenever the names change
  import <file>…           Print entries for the easings in CSS, Sass or design tokens
  import --duration <time> For each easing that has none. It may name a token
  import <file>… --write   Add them to the file, and replace no name

Presets
  ${names}`;
}
