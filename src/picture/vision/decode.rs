//! From a file's bytes to an upright, opaque picture of a size worth working on.

use super::pyramid::shrink;
use crate::picture::refusal::{MOST_PIXELS, Refusal};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits, RgbImage, RgbaImage};
use std::io::Cursor;

/// Enough for a grid that takes a tenth of a photo's width.
const WORKING_PIXELS: f64 = 5.6e6;
const DAMAGED: Refusal = Refusal::Damaged("picture");

pub fn file(bytes: Vec<u8>) -> Result<RgbImage, Refusal> {
    if is_jpeg_cut_short(&bytes) {
        return Err(DAMAGED);
    }
    let refusal =
        |error| if matches!(error, ImageError::Limits(_)) { Refusal::TooManyPixels } else { DAMAGED };
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|_| DAMAGED)?;
    reader.limits(Limits::default());
    let mut decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    check_size(width.into(), height.into())?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from(flatten(DynamicImage::from_decoder(decoder).map_err(refusal)?));
    picture.apply_orientation(orientation);
    Ok(picture.into_rgb8())
}

/// The decoder would fill the rest with grey, and the clues there would pass for blanks.
fn is_jpeg_cut_short(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    let Some(mut rest) = bytes.strip_prefix(b"\xFF\xD8") else { return false };
    // A thumbnail among the headers has an end mark of its own.
    while let [0xFF, kind, high, low, ..] = *rest
        && kind != START_OF_SCAN
    {
        let length = if kind == 0xFF { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    memchr::memmem::find(rest, b"\xFF\xD9").is_none()
}

pub fn rgba(width: usize, height: usize, bytes: &[u8]) -> Result<DynamicImage, Refusal> {
    check_size(width as u64, height as u64)?;
    Ok(RgbaImage::from_raw(width as u32, height as u32, bytes.to_vec()).ok_or(DAMAGED)?.into())
}

fn check_size(width: u64, height: u64) -> Result<(), Refusal> {
    match width.saturating_mul(height) {
        0 => Err(DAMAGED),
        1..=MOST_PIXELS => Ok(()),
        _ => Err(Refusal::TooManyPixels),
    }
}

/// Removes any transparency and reduces a large picture.
pub fn flatten(picture: DynamicImage) -> RgbImage {
    let opaque =
        if picture.color().has_alpha() { backed(&picture.into_rgba8()) } else { picture.into_rgb8() };
    let area = f64::from(opaque.width()) * f64::from(opaque.height());
    match (area / WORKING_PIXELS).sqrt().ceil() as u32 {
        1 => opaque,
        factor => shrink(&opaque, factor),
    }
}

/// The picture over white, or over black if it is light ink on nothing.
fn backed(picture: &RgbaImage) -> RgbImage {
    let pixels = picture.as_chunks::<4>().0;
    let solid = || pixels.iter().filter(|pixel| pixel[3] > 127);
    let (ink, light_ink) = (solid().count(), solid().filter(|pixel| pixel[1] > 170).count());
    let back = if ink < pixels.len() / 4 && light_ink > ink * 9 / 10 { 0 } else { 255 };
    let mut flat = RgbImage::new(picture.width(), picture.height());
    for (out, &[red, green, blue, alpha]) in flat.as_chunks_mut::<3>().0.iter_mut().zip(pixels) {
        let alpha = u32::from(alpha);
        *out =
            [red, green, blue].map(|value| ((u32::from(value) * alpha + back * (255 - alpha)) / 255) as u8);
    }
    flat
}
