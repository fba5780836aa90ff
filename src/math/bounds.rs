use glam::{Mat3, Mat4, Vec3};

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub fn of(points: impl IntoIterator<Item = Vec3>) -> Option<Self> {
        points.into_iter().map(Self::at).reduce(Self::joined)
    }

    pub fn at(point: Vec3) -> Self {
        Self { min: point, max: point }
    }

    /// The least that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn centre(self) -> Vec3 {
        self.min.midpoint(self.max)
    }

    pub fn size(self) -> Vec3 {
        self.max - self.min
    }

    /// The box round this one, once it has been moved.
    pub fn transformed(self, matrix: Mat4) -> Self {
        let centre = matrix.transform_point3(self.centre());
        let half = Mat3::from_mat4(matrix).abs() * self.size() / 2.0;
        Self { min: centre - half, max: centre + half }
    }

    pub fn grown(self, by: f32) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub fn meets(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    pub fn distance(self, point: Vec3) -> f32 {
        point.max(self.min).min(self.max).distance(point)
    }
}
