use std::ops::{Add, AddAssign, Mul, Sub};

/// A place or a movement, in pixels; `y` grows downwards.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Vector {
    pub x: f32,
    pub y: f32,
}

impl Vector {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn from_angle(radians: f32) -> Self {
        Self::new(radians.cos(), radians.sin())
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// Shortened, if need be, to a length of one.
    pub fn limited(self) -> Self {
        self * (1.0 / self.length().max(1.0))
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vector {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Smooth, repeatable noise from 0 to 1, with features about one unit across.
pub fn noise(x: f32, y: f32) -> f32 {
    between_corners(x, y, |column, row| {
        let seed = (column.wrapping_mul(7919) ^ row.wrapping_mul(104_729)).cast_unsigned();
        fastrand::Rng::with_seed(seed.into()).f32()
    })
}

/// Blends the values that `corner` gives for the four whole points around a place.
pub fn between_corners(x: f32, y: f32, corner: impl Fn(i32, i32) -> f32) -> f32 {
    let (column, row) = (x.floor() as i32, y.floor() as i32);
    let blend = |from: f32, to: f32, share: f32| from + (to - from) * share;
    let along = |row| blend(corner(column, row), corner(column + 1, row), x - x.floor());
    blend(along(row), along(row + 1), y - y.floor())
}
