use std::io::{self, Write};

use brinebox_core::media::Frame;

use crate::paint::rgb;

/// Writes a frame at its own size, opaque.
pub fn write_png(frame: &Frame, sink: impl Write) -> io::Result<()> {
    let mut encoder = png::Encoder::new(sink, frame.size().width, frame.size().height);
    encoder.set_color(png::ColorType::Rgb);
    let colours = frame.pixels().iter().map(|&pixel| rgb(frame.format(), pixel).to_be_bytes());
    let bytes: Vec<u8> = colours.flat_map(|[_, red, green, blue]| [red, green, blue]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    Ok(writer.finish()?)
}
