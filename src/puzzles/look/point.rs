//! Points in the plane of a drawing.

use std::f64::consts::TAU;
use std::ops::{Add, Mul, Sub};

/// A point or a displacement. As in SVG and in text, `y` grows downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0.0, 0.0);

    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The point `radius` from the origin, a fraction of a turn clockwise from straight up.
    pub fn polar(radius: f64, turns: f64) -> Self {
        let (sin, cos) = (turns * TAU).sin_cos();
        Self::new(sin, -cos) * radius
    }

    pub fn mean(points: &[Self]) -> Self {
        points.iter().fold(Self::ORIGIN, |sum, &point| sum + point) * (1.0 / points.len() as f64)
    }

    /// The point that is `fraction` of the way to `other`.
    pub fn towards(self, other: Self, fraction: f64) -> Self {
        self + (other - self) * fraction
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The same direction, with length 1.
    pub fn unit(self) -> Self {
        self * self.length().recip()
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub fn stretched(self, across: f64, down: f64) -> Self {
        Self::new(self.x * across, self.y * down)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        self.stretched(factor, factor)
    }
}
