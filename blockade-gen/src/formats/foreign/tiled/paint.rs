//! Just enough drawing for the tileset's image: smooth shapes and small capitals.

use blockade_engine::grid::Dir;
use font8x8::legacy::BASIC_LEGACY;

use super::tile::PIXELS;

/// Red, green and blue, as in `0xff8000`.
pub type Rgb = u32;

const HALF: f32 = PIXELS as f32 / 2.0;

/// An image that is drawn a tile at a time. Shapes are in pixels from the tile's middle, and are
/// described as if the tile faced up.
pub struct Canvas {
    width: u32,
    pixels: Vec<[u8; 4]>,
    /// The top left pixel of the tile being drawn.
    pub origin: [u32; 2],
    pub facing: Dir,
}

impl Canvas {
    pub fn new(width: u32, height: u32) -> Self {
        let pixels = vec![[0; 4]; (width * height) as usize];
        Self { width, pixels, origin: [0, 0], facing: Dir::Up }
    }

    /// Fills the shape whose edge is `distance` away from each point: negative inside it.
    pub fn fill(&mut self, color: Rgb, distance: impl Fn(f32, f32) -> f32) {
        for (column, row) in (0..PIXELS * PIXELS).map(|at| (at % PIXELS, at / PIXELS)) {
            let [x, y] = [column, row].map(|at| at as f32 + 0.5 - HALF);
            let (x, y) = [(x, y), (y, -x), (-x, -y), (-y, x)][self.facing as usize];
            self.blend(column, row, color, (0.5 - distance(x, y)).clamp(0.0, 1.0));
        }
    }

    /// Writes up to three letters in the middle, upright whichever way the tile faces.
    pub fn label(&mut self, color: Rgb, text: &str) {
        let (left, top) = (PIXELS / 2 + 1 - 4 * text.len() as u32, PIXELS / 2 - 4);
        for (start, letter) in (left..).step_by(8).zip(text.bytes()) {
            // A letter is 8 bytes, a row each, with its leftmost dot in the lowest bit.
            for (row, dots) in (top..).zip(BASIC_LEGACY[usize::from(letter)]) {
                (0..8).for_each(|dot| {
                    self.blend(start + dot, row, color, f32::from(dots >> dot & 1))
                });
            }
        }
    }

    fn blend(&mut self, column: u32, row: u32, color: Rgb, cover: f32) {
        let index = (self.origin[1] + row) * self.width + self.origin[0] + column;
        let pixel = &mut self.pixels[index as usize];
        let alpha = cover + f32::from(pixel[3]) / 255.0 * (1.0 - cover);
        let share = if cover > 0.0 { cover / alpha } else { 0.0 };
        for (old, &new) in pixel.iter_mut().zip(&color.to_be_bytes()[1..]) {
            *old = (f32::from(*old) * (1.0 - share) + f32::from(new) * share).round() as u8;
        }
        pixel[3] = (alpha * 255.0).round() as u8;
    }

    pub fn png(&self) -> Vec<u8> {
        let (mut bytes, height) = (Vec::new(), self.pixels.len() as u32 / self.width);
        let mut encoder = png::Encoder::new(&mut bytes, self.width, height);
        encoder.set_color(png::ColorType::Rgba);
        let written = encoder.write_header();
        let written =
            written.and_then(|mut image| image.write_image_data(self.pixels.as_flattened()));
        written.expect("the pixels match the size, and memory takes any write");
        bytes
    }
}

/// A rectangle about the middle, by its half width and half height, with rounded corners.
pub fn rounded([width, height]: [f32; 2], radius: f32) -> impl Fn(f32, f32) -> f32 {
    move |x, y| {
        let (x, y) = (x.abs() - width + radius, y.abs() - height + radius);
        libm::hypotf(x.max(0.0), y.max(0.0)) + x.max(y).min(0.0) - radius
    }
}

pub fn square(half: f32, radius: f32) -> impl Fn(f32, f32) -> f32 {
    rounded([half, half], radius)
}

pub fn disc(radius: f32) -> impl Fn(f32, f32) -> f32 {
    square(radius, radius)
}

/// The band just inside a shape's edge.
pub fn outline(shape: impl Fn(f32, f32) -> f32, width: f32) -> impl Fn(f32, f32) -> f32 {
    move |x, y| (shape(x, y) + width / 2.0).abs() - width / 2.0
}

/// A triangle that points up, from its tip's and its base's heights.
pub fn arrow(tip: f32, base: f32) -> impl Fn(f32, f32) -> f32 {
    move |x, y| ((x.abs() - (y - tip)) * std::f32::consts::FRAC_1_SQRT_2).max(y - base)
}

/// A wire from the middle to the top edge.
pub fn lead(x: f32, y: f32) -> f32 {
    rounded([2.0, HALF], 2.0)(x, y + HALF - 2.0)
}

/// A stroke between two points, with round ends.
pub fn line([x0, y0]: [f32; 2], [x1, y1]: [f32; 2], width: f32) -> impl Fn(f32, f32) -> f32 {
    move |x, y| {
        let (x, y, dx, dy) = (x - x0, y - y0, x1 - x0, y1 - y0);
        let along = ((x * dx + y * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
        libm::hypotf(x - along * dx, y - along * dy) - width / 2.0
    }
}
