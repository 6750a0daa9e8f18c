//! Conversions between colour spaces, with the constants of CSS Color Level 4.
//!
//! The `color` crate does all this but CIELUV. With its parser it added 35 KB (gzipped) to the wasm, so it serves as
//! the tests' oracle instead.

use crate::base::math::{exp, limit, log, sin_cos};
use crate::base::number::round;

pub(crate) type Triple = [f64; 3];
/// 32 bits are as many as a browser keeps, and half the bytes.
type Matrix = [[f32; 3]; 3];

const SRGB_TO_XYZ: Matrix = [
    [0.412_390_8, 0.357_584_33, 0.180_480_8],
    [0.212_639, 0.715_168_65, 0.072_192_32],
    [0.019_330_818, 0.119_194_78, 0.950_532_14],
];
const P3_TO_XYZ: Matrix = [
    [0.486_570_95, 0.265_667_7, 0.198_217_29],
    [0.228_974_57, 0.691_738_55, 0.079_286_91],
    [0.0, 0.045_113_38, 1.043_944_4],
];
const A98_TO_XYZ: Matrix = [
    [0.576_669_04, 0.185_558_24, 0.188_228_65],
    [0.297_344_98, 0.627_363_56, 0.075_291_46],
    [0.027_031_36, 0.070_688_85, 0.991_337_54],
];
const REC2020_TO_XYZ: Matrix = [
    [0.636_958_06, 0.144_616_9, 0.168_880_98],
    [0.262_700_2, 0.677_998_07, 0.059_301_715],
    [0.0, 0.028_072_692, 1.060_985_1],
];
const PROPHOTO_TO_D50: Matrix =
    [[0.797_766_6, 0.135_181_3, 0.031_347_733], [0.288_074_83, 0.711_835_2, 0.000_089_936_94], [0.0, 0.0, 0.825_104_6]];
const D50_TO_XYZ: Matrix = [
    [0.955_473_4, -0.023_098_454, 0.063_259_24],
    [-0.028_369_71, 1.009_995_4, 0.021_041_442],
    [0.012_314_015, -0.020_507_65, 1.330_365_9],
];
const XYZ_TO_CONES: Matrix = [
    [0.819_022_4, 0.361_906_26, -0.128_873_78],
    [0.032_983_653, 0.929_286_84, 0.036_144_666],
    [0.048_177_19, 0.264_239_52, 0.633_547_8],
];
const CONES_TO_OKLAB: Matrix = [
    [0.210_454_27, 0.793_617_8, -0.004_072_043],
    [1.977_998_5, -2.428_592_2, 0.450_593_7],
    [0.025_904_042, 0.782_771_7, -0.808_675_77],
];
const D50_WHITE: Triple = [0.3457 / 0.3585, 1.0, (1.0 - 0.3457 - 0.3585) / 0.3585];
/// The chromaticity u′, v′ of the D65 white.
const WHITE: (f64, f64) = (0.197_830_006_642_836_8, 0.468_319_994_938_791);
/// The slope of CIE lightness, from 0 to 1, near black, where the cube root gives way to a line.
const KAPPA: f64 = 24389.0 / 2700.0;

#[inline(never)]
fn multiply(matrix: &Matrix, vector: &Triple) -> Triple {
    each([0.0, 1.0, 2.0], &|row| {
        matrix[row as usize % 3].iter().zip(vector).map(|(cell, part)| f64::from(*cell) * part).sum()
    })
}

/// The inverse of `multiply`, by Cramer's rule, so that round trips are exact.
#[inline(never)]
fn divide(matrix: &Matrix, vector: &Triple) -> Triple {
    let determinant = |replaced: f64| {
        let cell = |row: usize, column: usize| {
            if column % 3 == replaced as usize { vector[row] } else { matrix[row][column % 3].into() }
        };
        (0..3)
            .map(|column| {
                cell(0, column)
                    * (cell(1, column + 1) * cell(2, column + 2) - cell(1, column + 2) * cell(2, column + 1))
            })
            .sum::<f64>()
    };
    let whole = determinant(3.0);
    each([0.0, 1.0, 2.0], &|column| determinant(column) / whole)
}

/// `map`, without a copy of the loop for each closure.
#[inline(never)]
pub(crate) fn each(mut triple: Triple, function: &dyn Fn(f64) -> f64) -> Triple {
    triple.iter_mut().for_each(|number| *number = function(*number));
    triple
}

/// Mirrored for negative numbers, as CSS extends its transfer functions.
fn power(base: f64, exponent: f64) -> f64 {
    exp(log(base.abs()) * exponent).copysign(base)
}

fn decode_srgb(level: f64) -> f64 {
    if level.abs() <= 0.04045 { level / 12.92 } else { power((level + 0.055_f64.copysign(level)) / 1.055, 2.4) }
}

fn encode_srgb(light: f64) -> f64 {
    if light.abs() <= 0.003_130_8 { light * 12.92 } else { 1.055 * power(light, 1.0 / 2.4) - 0.055_f64.copysign(light) }
}

fn oklab_from_xyz(xyz: Triple) -> Triple {
    multiply(&CONES_TO_OKLAB, &each(multiply(&XYZ_TO_CONES, &xyz), &|cone| power(cone, 1.0 / 3.0)))
}

fn xyz_from_oklab(oklab: Triple) -> Triple {
    divide(&XYZ_TO_CONES, &each(divide(&CONES_TO_OKLAB, &oklab), &|root| root * root * root))
}

pub(crate) fn oklab_from_linear_srgb(light: Triple) -> Triple {
    oklab_from_xyz(multiply(&SRGB_TO_XYZ, &light))
}

pub(crate) fn linear_srgb_from_oklab(oklab: Triple) -> Triple {
    divide(&SRGB_TO_XYZ, &xyz_from_oklab(oklab))
}

pub(super) fn oklab_from_srgb(levels: Triple) -> Triple {
    oklab_from_linear_srgb(each(levels, &decode_srgb))
}

pub(super) fn srgb_from_oklab(oklab: Triple) -> Triple {
    each(linear_srgb_from_oklab(oklab), &encode_srgb)
}

/// The spaces of `color()`.
pub(super) fn oklab_from_predefined(space: &str, levels: Triple) -> Option<Triple> {
    let decode_prophoto = |level: f64| if level.abs() <= 1.0 / 32.0 { level / 16.0 } else { power(level, 1.8) };
    let decode_rec2020 = |level: f64| {
        const ALPHA: f64 = 1.099_296_826_809_44;
        if level.abs() < 0.081_242_858 {
            level / 4.5
        } else {
            power((level + (ALPHA - 1.0).copysign(level)) / ALPHA, 1.0 / 0.45)
        }
    };
    let (matrix, light) = match space {
        "srgb" => (&SRGB_TO_XYZ, each(levels, &decode_srgb)),
        "srgb-linear" => (&SRGB_TO_XYZ, levels),
        "display-p3" => (&P3_TO_XYZ, each(levels, &decode_srgb)),
        "a98-rgb" => (&A98_TO_XYZ, each(levels, &|level| power(level, 563.0 / 256.0))),
        "rec2020" => (&REC2020_TO_XYZ, each(levels, &decode_rec2020)),
        "prophoto-rgb" => (&D50_TO_XYZ, multiply(&PROPHOTO_TO_D50, &each(levels, &decode_prophoto))),
        "xyz-d50" => (&D50_TO_XYZ, levels),
        "xyz" | "xyz-d65" => return Some(oklab_from_xyz(levels)),
        _ => return None,
    };
    Some(oklab_from_xyz(multiply(matrix, &light)))
}

/// The relative luminance for a CIE lightness from 0 to 1.
fn luminance(lightness: f64) -> f64 {
    if lightness > 0.08 { power((lightness + 0.16) / 1.16, 3.0) } else { lightness / KAPPA }
}

/// CIELAB, with all three coordinates divided by 100.
pub(super) fn oklab_from_lab([lightness, a, b]: Triple) -> Triple {
    let [x, y, z] = each([lightness + 1.16 * a / 5.0, lightness, lightness - 1.16 * b / 2.0], &luminance);
    oklab_from_xyz(multiply(&D50_TO_XYZ, &[x * D50_WHITE[0], y, z * D50_WHITE[2]]))
}

pub(super) fn from_polar([lightness, chroma, degrees]: Triple) -> Triple {
    let (sin, cos) = sin_cos(degrees.to_radians());
    [lightness, chroma * cos, chroma * sin]
}

/// A hue at full saturation, squeezed between the darkest and the brightest level.
pub(super) fn srgb_from_hue(degrees: f64, darkest: f64, brightest: f64) -> Triple {
    each([0.0, 120.0, 240.0], &|primary| {
        let turns = (degrees - primary) / 360.0;
        let away = (turns - round(turns)).abs();
        darkest + (brightest - darkest) * limit(2.0 - 6.0 * away, 0.0, 1.0)
    })
}

/// CIELUV, scaled so that white's lightness is 1, as in Oklab.
pub(super) fn luv_from_oklab(oklab: Triple) -> Triple {
    let [x, y, z] = xyz_from_oklab(oklab);
    let sum = x + 15.0 * y + 3.0 * z;
    if y <= 0.0 || sum <= 0.0 {
        return [0.0; 3];
    }
    let lightness = if y * KAPPA > 0.08 { 1.16 * power(y, 1.0 / 3.0) - 0.16 } else { y * KAPPA };
    [lightness, 13.0 * lightness * (4.0 * x / sum - WHITE.0), 13.0 * lightness * (9.0 * y / sum - WHITE.1)]
}

pub(super) fn oklab_from_luv([lightness, u, v]: Triple) -> Triple {
    if lightness <= 0.0 {
        return [0.0; 3];
    }
    // Overshoot can leave the diagram of real colours, whose edge at v′ = 0 is a pole.
    let u = limit(u / (13.0 * lightness) + WHITE.0, 0.0, 0.7);
    let v = limit(v / (13.0 * lightness) + WHITE.1, 0.01, 0.7);
    let y = luminance(lightness);
    let xyz = [y * 9.0 * u / (4.0 * v), y, y * (12.0 - 3.0 * u - 20.0 * v) / (4.0 * v)];
    // Past the widest screens' gamut Oklab bends sharply, and would need hundreds of keyframes for colours never seen.
    let light = each(divide(&REC2020_TO_XYZ, &xyz), &|level| limit(level, 0.0, f64::INFINITY));
    oklab_from_xyz(multiply(&REC2020_TO_XYZ, &light))
}
