//! Shades settled cells by their numbers, with contour lines, so that a still picture shows how the search spread.

use floodline_core::{Label, Mark};

use crate::colour::{BLACK, FULL, mix, rgba};

/// There are at most this many contour lines.
const MOST_CONTOURS: f32 = 14.0;
const CONTOUR_SHADE: u32 = FULL / 4;

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no less than `least`.
fn round_interval(least: f32) -> f32 {
    let mut power = 1e-9;
    while power * 5.0 < least {
        power *= 10.0;
    }
    [power, power * 2.0].into_iter().find(|&interval| interval >= least).unwrap_or(power * 5.0)
}

/// Counts of routes differ by many digits, so they go by their heat, which is a logarithm.
#[expect(clippy::cast_possible_truncation, reason = "it only picks a shade")]
pub fn number_of(label: Label, mark: Mark) -> f32 {
    if let Label::Number(number) = label { number.get() as f32 } else { mark.heat }
}

/// `numbers` has one for each pixel, or NaN where the pixel is to stay as it is.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "shares and bands are small")]
pub fn shade(pixels: &mut [[u8; 4]], numbers: &[f32], width: usize, [low, high]: [u32; 2], has_contours: bool) {
    let (mut least, mut most) = (f32::INFINITY, f32::NEG_INFINITY);
    for &number in numbers {
        (least, most) = (if number < least { number } else { least }, if number > most { number } else { most });
    }
    if least > most {
        return;
    }
    let range = most - least;
    let per_band = if range > 0.0 && has_contours { 1.0 / round_interval(range / MOST_CONTOURS) } else { 0.0 };
    for (nth, (pixel, &number)) in pixels.iter_mut().zip(numbers).enumerate().filter(|(_, (_, n))| !n.is_nan()) {
        let colour = mix(low, high, if range > 0.0 { ((number - least) / range * 256.0) as u32 } else { FULL });
        // A jump over several bands is a wall or a cliff, and no contour.
        let is_next_band = |other: Option<usize>| {
            let bands = |other: usize| ((numbers[other] * per_band).floor() - (number * per_band).floor()).abs();
            other.is_some_and(|other| (0.5..1.5).contains(&bands(other)))
        };
        let is_contour =
            is_next_band(nth.checked_sub(1).filter(|_| nth % width > 0)) || is_next_band(nth.checked_sub(width));
        *pixel = rgba(if is_contour { mix(colour, BLACK, CONTOUR_SHADE) } else { colour });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RAMP: [u32; 2] = [0x40_4040, 0xC0_C0C0];

    fn greys(numbers: &[f32], has_contours: bool) -> Vec<u8> {
        let mut pixels = vec![[7; 4]; numbers.len()];
        shade(&mut pixels, numbers, numbers.len(), RAMP, has_contours);
        pixels.iter().map(|pixel| pixel[0]).collect()
    }

    #[test]
    fn the_ramp_runs_from_the_least_number_to_the_greatest_and_spares_other_cells() {
        assert_eq!(greys(&[-10.0, f32::NAN, 0.0, 10.0], false), [0x40, 7, 0x80, 0xC0]);
        assert_eq!(greys(&[3.0, 3.0], true), [0xC0, 0xC0]);
        assert_eq!(greys(&[f32::NAN], true), [7]);
    }

    #[test]
    fn contours_lie_at_round_numbers() {
        let numbers: Vec<_> = (0..100u8).map(|nth| f32::from(nth) + 0.5).collect();
        let (plain, contoured) = (greys(&numbers, false), greys(&numbers, true));
        let lines: Vec<_> = (0..100).filter(|&nth| plain[nth] != contoured[nth]).collect();
        assert_eq!(lines, [10, 20, 30, 40, 50, 60, 70, 80, 90]);
    }
}
