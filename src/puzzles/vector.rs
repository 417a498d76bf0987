//! Just enough 3D geometry to turn a sticker about an axis.

use std::f64::consts::TAU;
use std::ops::{Add, Mul};

/// x is to the right, y up, and z towards the viewer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vector(pub f64, pub f64, pub f64);

impl Vector {
    /// The unit vector at `height` above the equator, `turns` of a circle right of the front.
    pub fn on_sphere(height: f64, turns: f64) -> Self {
        let radius = (1.0 - height * height).sqrt();
        let (sin, cos) = (turns * TAU).sin_cos();
        Self(radius * sin, height, radius * cos)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1 + self.2 * other.2
    }

    pub fn cross(self, other: Self) -> Self {
        Self(
            self.1 * other.2 - self.2 * other.1,
            self.2 * other.0 - self.0 * other.2,
            self.0 * other.1 - self.1 * other.0,
        )
    }

    /// The turn by one `order`th of a circle, clockwise as seen from the tip of this vector.
    pub fn turning(self, order: usize) -> impl Fn(Self) -> Self {
        let axis = self * self.dot(self).sqrt().recip();
        // Cubes need no trigonometry, whose tables would take a while to load.
        let (sin, cos) = if order == 4 { (-1.0, 0.0) } else { (-TAU / order as f64).sin_cos() };
        move |point| point * cos + axis.cross(point) * sin + axis * (axis.dot(point) * (1.0 - cos))
    }

    /// The image in the mirror through the core that faces this way.
    pub fn reflecting(self) -> impl Fn(Self) -> Self {
        move |point| point + self * (-2.0 * self.dot(point) / self.dot(self))
    }

    /// Equal for points that differ by rounding errors only.
    pub fn rounded(self) -> [i16; 3] {
        [self.0, self.1, self.2].map(|coordinate| (coordinate * 100.0).round() as i16)
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1, self.2 + other.2)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor, self.2 * factor)
    }
}
