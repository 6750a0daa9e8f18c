//! The messages about a spring's options. The runtime's twin of the fit takes its copies from here at build time.
//!
//! Each `{}` is filled in order.

macro_rules! messages {
    ($($name:ident = $text:literal;)*) => {
        $(
            #[allow(dead_code, reason = "some are for the npm package alone")]
            pub(crate) const $name: &str = $text;
        )*

        #[cfg(feature = "wasm-tools")]
        pub(crate) const ALL: &[(&str, &str)] = &[$((stringify!($name), $name)),*];
    };
}

messages! {
    EXPECTED = "{} must be {}, but got {}.";
    DID_YOU_MEAN = "Did you mean {}?";
    USE_ONE_OF = "Use one of: {}";
    NO_OPTION = "There is no option {} (given as {}).";
    NO_PRESET = "There is no preset {}.";
    FOR_CURVES = "For a ball use bounceEasing, and for any other curve linearEasing.";
    BALL_CLAMP = "A ball never passes its target, so there is nothing to clamp. For the drop alone, use bounces 0.";
    CURVE_CLAMP = "Only a spring can be clamped. Use a curve that does not pass its target.";

    DECIMAL_COMMA = "Write decimals with a point, not a comma, and no thousands separator.";
    ADD_THE_UNIT = "Add the unit: \"{}s\" for seconds or \"{}ms\" for milliseconds.";
    PAST_THE_TARGET = "To go {}% past the target, write {} or \"{}%\".";
    NO_SWING = "For no swing at all, use overshoot 1.";
    NEVER_SETTLES = "Such a spring never settles.";

    ONE_OPTION = "{}: {} {}";
    TWO_OPTIONS = "{}: {} and {}: {} {}";
    TWO_SHAPES = "both set the shape. Keep one.";
    TWO_SPEEDS = "both set the speed. Keep one.";
    NEEDS_SHAPE = "needs a shape, because libraries disagree on the default damping. Add damping or dampingRatio.";
    IDLE_MASS = "has no effect without stiffness or damping. Add one, or remove it.";
    NEEDS_FREQUENCY = "cannot be combined: damping needs a known, finite frequency. Use dampingRatio or bounce.";
    WILD_RATIO = "{}: {} gives a damping ratio of {}, which must be above 0 and up to 1e9. Bring it nearer 1.";

    TOO_FAST = "This {} needs {} Hz, and the limit is 1e12. To arrive at once, use duration 0.";
    TOO_LONG = "With this {} the motion lasts {} s, and the limit is 10 minutes. \
                Use a faster spring, a damping ratio nearer 1, or a duration.";
    LATE_PEAK = "This relativeVelocity is too high to peak so late. Lower it, or use a faster spring.";
    NO_PEAK = "peakTime needs a spring with a peak past the target. Add overshoot or bounce, or use duration.";
    TOO_MANY_STOPS = "This motion needs over 10,000 stops or keyframes at tolerance {}. \
                      Raise tolerance (up to 0.05), or use fewer or smaller swings.";

    USE_A_TOKEN = "For a name from springfit.config.json, pass its token, which springfit tokens --format js writes.";
    WRONG_VELOCITY = "The velocity of {} must have one number for each of its {}, but has {}.";
}
