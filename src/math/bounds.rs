use glam::{Mat3, Mat4, Vec3};

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub fn of(points: impl IntoIterator<Item = Vec3>) -> Option<Self> {
        let boxes = points.into_iter().map(|point| Self { min: point, max: point });
        boxes.reduce(|a, b| Self { min: a.min.min(b.min), max: a.max.max(b.max) })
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
