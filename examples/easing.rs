//! Prints an easing for each argument: `cargo run --example easing -- "overshoot 1.5, elasticity 2" bouncy`

use springfit::Spring;

fn main() -> springfit::Result<()> {
    for description in std::env::args().skip(1) {
        println!("{}", description.parse::<Spring>()?.easing()?);
    }
    Ok(())
}
