//! Colours as `0xRRGGBB`, and pixels as RGBA.

/// A picture that is ready for a canvas.
pub struct Image<'a> {
    /// RGBA, row by row.
    pub pixels: &'a [[u8; 4]],
    /// In pixels.
    pub width: u32,
}

pub const BLACK: u32 = 0;
pub const WHITE: u32 = 0x00FF_FFFF;
/// The whole of a share.
pub const FULL: u32 = 256;

/// Red and blue are mixed in one multiplication, as there is room between them.
pub fn mix(from: u32, to: u32, share: u32) -> u32 {
    let channels = |mask: u32| (((from & mask) * (FULL - share) + (to & mask) * share) / FULL) & mask;
    channels(0x00FF_00FF) | channels(0x0000_FF00)
}

pub fn rgba(colour: u32) -> [u8; 4] {
    (colour << 8 | 0xFF).to_be_bytes()
}

pub fn rgb(pixel: [u8; 4]) -> u32 {
    u32::from_be_bytes(pixel) >> 8
}
