//! PNG, JPEG, WebP and GIF. Pixels are held premultiplied, so that scaling leaves no fringe.

use std::io::Cursor;

use image::codecs::{gif::GifDecoder, png::PngDecoder, webp::WebPDecoder};
use image::imageops::FilterType;
use image::{AnimationDecoder, DynamicImage, Frames, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};
use tiny_skia::{IntSize, Pixmap};

use crate::base::limits;
use crate::piece::Refusal;

/// Of a frame whose file does not say.
pub const USUAL_SECONDS: f32 = 1.0 / 12.0;

#[derive(Clone)]
pub struct AnimationFrame {
    pub pixels: Pixmap,
    pub seconds: f32,
}

/// Counts the frames of one picture against the limits, before they are made.
#[derive(Default)]
pub struct FrameBudget {
    frames: usize,
    pixels: u64,
}

impl FrameBudget {
    pub fn spend(&mut self, [width, height]: [u32; 2]) -> Result<(), Refusal> {
        (self.frames, self.pixels) =
            (self.frames + 1, self.pixels.saturating_add(u64::from(width) * u64::from(height)));
        if self.pixels > limits::PICTURE_PIXELS as u64 {
            let fix = format!("export it smaller: the limit is {} pixels, with all its frames", limits::PICTURE_PIXELS);
            Err(Refusal::new(format!("is too large, at {width} by {height} pixels"), fix))
        } else if self.frames > limits::FRAMES {
            Err(too_many_frames())
        } else {
            Ok(())
        }
    }
}

pub fn too_many_frames() -> Refusal {
    Refusal::new("has too many frames", format!("the limit is {}; a backdrop can be a `video`", limits::FRAMES))
}

fn damaged(error: ImageError) -> Refusal {
    Refusal::new(format!("is damaged: {}", error.to_string().trim_end()), "export it again")
}

fn reader(bytes: &[u8]) -> Result<ImageReader<Cursor<&[u8]>>, Refusal> {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Jpeg) if is_cut_short(bytes) => {
            Err(Refusal::new("is damaged: it ends too soon", "export it again"))
        }
        Ok(format) if format.reading_enabled() => Ok(ImageReader::with_format(Cursor::new(bytes), format)),
        _ => Err(Refusal::new("is not a picture that can be read", "export it as PNG or JPEG")),
    }
}

/// The decoder would fill the rest of such a JPEG with grey. A thumbnail has an end marker of its own, so the search
/// starts after the segments.
fn is_cut_short(jpeg: &[u8]) -> bool {
    let mut rest = &jpeg[2..];
    while let [0xff, marker, high, low, ..] = *rest
        && marker != 0xda
    {
        let length = if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    !rest.windows(2).any(|pair| pair == [0xff, 0xd9])
}

/// Refuses a picture that is too large, from its header alone.
pub fn check_size(bytes: &[u8]) -> Result<[u32; 2], Refusal> {
    let mut reader = reader(bytes)?;
    reader.no_limits();
    let size = reader.into_dimensions().map_err(damaged)?.into();
    FrameBudget::default().spend(size).map(|()| size)
}

/// The first frame, turned as its EXIF says.
pub fn still(bytes: &[u8]) -> Result<Pixmap, Refusal> {
    check_size(bytes)?;
    let mut decoder = reader(bytes)?.into_decoder().map_err(damaged)?;
    let orientation = decoder.orientation().ok();
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    orientation.into_iter().for_each(|orientation| image.apply_orientation(orientation));
    premultiplied(image.into_rgba8())
}

fn animation(bytes: &[u8]) -> Result<Option<Frames<'_>>, ImageError> {
    Ok(match image::guess_format(bytes)? {
        ImageFormat::Gif => Some(GifDecoder::new(Cursor::new(bytes))?.into_frames()),
        ImageFormat::WebP => {
            Some(WebPDecoder::new(Cursor::new(bytes))?).filter(|it| it.has_animation()).map(|it| it.into_frames())
        }
        ImageFormat::Png => {
            let png = PngDecoder::new(Cursor::new(bytes))?;
            if png.is_apng()? { Some(png.apng()?.into_frames()) } else { None }
        }
        _ => None,
    })
}

/// At least one.
pub fn frames(bytes: &[u8]) -> Result<Vec<AnimationFrame>, Refusal> {
    let (size, mut budget, mut frames) = (check_size(bytes)?, FrameBudget::default(), Vec::new());
    for frame in animation(bytes).map_err(damaged)?.into_iter().flatten() {
        budget.spend(size)?;
        let frame = frame.map_err(damaged)?;
        // Browsers take a delay of 10 ms or less for 100, and animations are made to look right in them.
        let seconds = Some(std::time::Duration::from(frame.delay()).as_secs_f32()).filter(|&seconds| seconds > 0.0101);
        frames.push(AnimationFrame { seconds: seconds.unwrap_or(0.1), pixels: premultiplied(frame.into_buffer())? });
    }
    if frames.is_empty() {
        Ok(vec![AnimationFrame { pixels: still(bytes)?, seconds: USUAL_SECONDS }])
    } else {
        Ok(frames)
    }
}

fn premultiplied(image: RgbaImage) -> Result<Pixmap, Refusal> {
    let (size, mut data) = (IntSize::from_wh(image.width(), image.height()), image.into_raw());
    for pixel in data.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] < 255) {
        let alpha = u16::from(pixel[3]);
        pixel[..3].iter_mut().for_each(|level| *level = ((u16::from(*level) * alpha + 127) / 255) as u8);
    }
    size.and_then(|size| Pixmap::from_vec(data, size)).ok_or_else(|| Refusal::new("has no pixels", "export it again"))
}

pub fn blank([width, height]: [u32; 2]) -> Pixmap {
    Pixmap::new(width.max(1), height.max(1)).expect("sizes are within the limits")
}

/// The factor that gives a picture this longer side, or else this many pixels if that is smaller.
pub fn scale_to_fit([width, height]: [f32; 2], side: u32, pixels: f32) -> f32 {
    (side as f32 / width.max(height)).min((pixels / width / height).sqrt())
}

pub fn resized(source: &Pixmap, [width, height]: [u32; 2]) -> Pixmap {
    let mut result = blank([width, height]);
    let whole = RgbaImage::from_raw(source.width(), source.height(), source.data().into()).map(DynamicImage::from);
    if let Some(mut image) = whole {
        // Averaging blocks first is several times quicker for a photograph, and looks the same.
        if source.width() / result.width() >= 4 && source.height() / result.height() >= 4 {
            image = image.thumbnail_exact(result.width() * 2, result.height() * 2);
        }
        let small = image.resize_exact(result.width(), result.height(), FilterType::Triangle);
        result.data_mut().copy_from_slice(small.as_bytes());
    }
    result
}

/// Makes it no larger than `side`.
pub fn shrunk(source: Pixmap, side: u32) -> Pixmap {
    let size = [source.width() as f32, source.height() as f32];
    let scale = scale_to_fit(size, side, f32::MAX);
    if scale < 1.0 { resized(&source, size.map(|length| (length * scale).round() as u32)) } else { source }
}

/// Replaces the pixels under `part`, which must fit.
pub fn paste(whole: &mut Pixmap, part: &Pixmap, [x, y]: [u32; 2]) {
    let width = whole.width() as usize;
    let rows = whole.pixels_mut().chunks_mut(width).skip(y as usize).zip(part.pixels().chunks(part.width() as usize));
    rows.for_each(|(row, own)| row[x as usize..][..own.len()].copy_from_slice(own));
}

/// It holds the pixels and nothing else.
pub fn png(pixels: Pixmap, compression: png::Compression) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(compression);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels.take_demultiplied()));
    written.map(|()| bytes).expect("writing to memory does not fail")
}
