//! Values and keyframes: colours against two independent libraries, timing against the exact curve, and a fuzz run.

use palette::white_point::D65;
use palette::{FromColor, Luv, Mix, Oklab, Srgb};
use proptest::prelude::*;
use springfit::{Change, ColorSpace, ErrorCode, Keyframes, Spring};

use crate::support::*;

fn keyframes(spring: Spring, property: &str, from: &str, to: &str, space: ColorSpace) -> springfit::Result<Keyframes> {
    spring.keyframes(&[Change { property, from, to }], space)
}

fn numbers(text: &str) -> Vec<f64> {
    text.split(['(', ')', ' ', ',', '/']).filter_map(|word| word.parse().ok()).collect()
}

fn assert_reads_as_the_color_crate_does(text: &str) {
    let ours = keyframes(Spring::default(), "color", text, text, ColorSpace::Oklab).unwrap();
    let [l, a, b, alpha] = color::parse_color(text).unwrap().to_alpha_color::<color::Oklab>().components;
    let actual = numbers(&ours.frames()[0].values[0]).into_iter().chain([1.0]);
    // The oracle works in f32, and its cube root magnifies that next to a cone response of 0.
    for (actual, expected) in actual.zip([l.clamp(0.0, 1.0), a, b, alpha]) {
        assert!((actual - f64::from(expected)).abs() < 1e-4, "{text}: {actual} for {expected}");
    }
}

/// The value of keyframes at a progress, as a browser would work it out.
fn play(keyframes: &Keyframes, progress: f64) -> Vec<f64> {
    let frames = keyframes.frames();
    let next = frames.partition_point(|frame| frame.offset <= progress).min(frames.len() - 1);
    let (from, to) = (&frames[next - 1], &frames[next]);
    let mut share = (progress - from.offset) / (to.offset - from.offset);
    if let [x1, y1, x2, y2] = numbers(&from.easing)[..] {
        let cubic = |u: f64, a: f64, b: f64| 3.0 * u * (1.0 - u) * ((1.0 - u) * a + u * b) + u.powi(3);
        let u = (1..50)
            .fold(0.0, |u, bit| if cubic(u + 0.5_f64.powi(bit), x1, x2) < share { u + 0.5_f64.powi(bit) } else { u });
        share = cubic(u, y1, y2);
    }
    numbers(&from.values[0]).iter().zip(numbers(&to.values[0])).map(|(from, to)| from + (to - from) * share).collect()
}

fn assert_follows(spring: Spring) {
    let (Ok(curve), Ok(keyframes)) = (spring.curve(), keyframes(spring, "opacity", "0.9", "0.1", ColorSpace::Oklab))
    else {
        return assert!(spring.easing().is_err());
    };
    for pair in keyframes.frames().windows(2) {
        assert!(pair[0].offset < pair[1].offset);
        for share in (0..41).map(|i| f64::from(i) / 41.0).chain([1e-3, 1e-5]) {
            let progress = pair[0].offset + (pair[1].offset - pair[0].offset) * share;
            let error = (play(&keyframes, progress)[0] - (0.9 - 0.8 * curve.at(progress)).clamp(0.0, 1.0)).abs();
            assert!(error <= 0.8 * spring.tolerance(), "{error} at {progress}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn keyframes_follow_overshoot_shapes(o in overshoots(), e in elasticities(), tolerance in tolerances()) {
        assert_follows(Spring::builder().overshoot(o).elasticity(e).tolerance(tolerance).build().unwrap());
    }

    #[test]
    fn keyframes_follow_constant_springs(
        ratio in damping_ratios(), velocity in velocities(), tolerance in tolerances(), hertz in log_uniform(0.5, 1e5),
    ) {
        let builder = Spring::builder().damping_ratio(ratio).relative_velocity(velocity).frequency(hertz);
        assert_follows(builder.tolerance(tolerance).build().unwrap());
    }

    #[test]
    fn every_notation_agrees_with_the_color_crate(a in 15..95_u32, b in 10..90_u32, c in 10..90_u32, hue in -400..800_i32) {
        let spaces = ["srgb", "srgb-linear", "display-p3", "a98-rgb", "prophoto-rgb", "rec2020", "xyz", "xyz-d50"];
        let mut texts: Vec<String> = spaces.map(|space| format!("color({space} {a}% .{b} .{c} / .{a})")).into();
        texts.extend([
            format!("#{a}{b}{c}"), format!("#{a}c7"), format!("#F{a}"), format!("#{a}{b}{c}e0"),
            format!("RGB({a}, {b}, {c})"), format!("rgba({a}% {b}% none / {c}%)"),
            format!("hsl({hue}deg {b}% {c}%)"), format!("hsla({hue}, {b}%, {c}%, 0.5)"), format!("hwb({hue}grad {b}% {c}%)"),
            format!("lab({a} {} -{}%)", b / 3, c / 5), format!("lch({a}% {} {hue})", b / 4),
            format!("oklab(.{a} -{b}% .0{c})"), format!("oklch({a}% .1{b} {hue})"),
        ]);
        texts.iter().for_each(|text| assert_reads_as_the_color_crate_does(text));
    }

    #[test]
    fn cieluv_agrees_with_palette(from: [u8; 3], to: [u8; 3]) {
        let spring = Spring::default();
        let text = |[r, g, b]: [u8; 3]| format!("rgb({r} {g} {b})");
        let luv = |levels: [u8; 3]| Luv::<D65, f64>::from_color(Srgb::from(levels).into_format::<f64>());
        let keyframes = keyframes(spring, "color", &text(from), &text(to), ColorSpace::Luv).unwrap();
        for progress in (0..20).map(|i| f64::from(i) / 20.0) {
            let Oklab { l, a, b } = Oklab::from_color(luv(from).mix(luv(to), spring.curve().unwrap().at(progress)));
            for (actual, expected) in play(&keyframes, progress).iter().zip([l, a, b]) {
                prop_assert!((actual - expected).abs() < 0.0025, "{actual} for {expected} at {progress}");
            }
        }
    }
}

const PIECES: [&str; 46] = [
    "(",
    ")",
    ")",
    ")",
    " ",
    " ",
    ",",
    "/",
    "*",
    " + ",
    " - ",
    "\"",
    "'",
    "\\",
    "/*",
    "*/",
    "}",
    ";",
    "</style>",
    "[",
    "]",
    "0",
    "1",
    "-.5",
    "1e99",
    "px",
    "%",
    "deg",
    "é",
    "#f00",
    "red",
    "none",
    "inset",
    "calc(",
    "url(",
    "var(",
    "rgb(",
    "color(srgb ",
    "path(\"M0 0",
    "A1 1 0 01",
    "translate(",
    "scaleZ(",
    "rotate3d(",
    "matrix(1,2,3,4,5,6)",
    "drop-shadow(",
    "linear-gradient(",
];

fn soup() -> impl Strategy<Value = String> {
    (prop::collection::vec(prop::sample::select(&PIECES[..]), 0..9), any::<bool>()).prop_map(|(pieces, closes)| {
        let text = pieces.concat();
        let open = text.matches('(').count().saturating_sub(text.matches(')').count());
        text + &")".repeat(if closes { open } else { 0 })
    })
}

#[test]
fn the_parser_survives_and_nothing_escapes_the_rule() {
    let properties = vec!["width", "transform", "box-shadow", "translate", "rotate", "margin", "d", "--x"];
    let cases = (prop_oneof![4 => soup(), 1 => "\\PC{0,12}"], soup(), 0..4_usize, prop::sample::select(properties));
    let spring = Spring::builder().overshoot(1.5).tolerance(0.05).build().unwrap();
    assert_share_accepted(60_000, 0.1..0.9, cases, |(from, other, pairing, property)| {
        let to = [from.clone(), from.replace('1', "2"), "none".into(), other][pairing].clone();
        // These two must only not panic.
        let _ = spring.smil(Change { property, from: &from, to: &to }, ColorSpace::Luv);
        let _ = from.parse::<Spring>();
        let Ok(keyframes) = keyframes(spring, property, &from, &to, ColorSpace::Oklab) else { return false };
        for value in keyframes.frames().iter().flat_map(|frame| &frame.values) {
            assert!(!value.contains(['{', '}', ';', '<', '\n']) && !value.contains("NaN"), "{value}");
        }
        true
    });
}

#[test]
fn huge_and_deep_values_are_refused() {
    let nested = |depth| format!("{}1{}", "f(".repeat(depth), ")".repeat(depth));
    let code = |value: &str| {
        keyframes(Spring::default(), "--x", value, value, ColorSpace::Oklab).err().map(|error| error.code())
    };
    assert_eq!(code(&nested(32)), None);
    for value in [nested(33), nested(300_000), "1 ".repeat(500_001)] {
        assert_eq!(code(&value), Some(ErrorCode::InvalidValue));
    }
}
