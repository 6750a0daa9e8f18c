//! Reads springs as the JavaScript options, and writes them back.
//!
//! ```sh
//! cargo run --example serde --features serde
//! ```

use std::collections::BTreeMap;

use springfit::Spring;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let theme = r#"{ "press": { "overshoot": "10%", "peakTime": "0.12s" }, "sheet": "smooth" }"#;
    for (name, spring) in serde_json::from_str::<BTreeMap<String, Spring>>(theme)? {
        println!("{name}: {} is {}", serde_json::to_string(&spring)?, spring.easing()?);
    }
    Ok(())
}
