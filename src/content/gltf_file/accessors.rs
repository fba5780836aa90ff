//! Checks an accessor before it is read: the gltf crate panics on one of the wrong shape.

use gltf::accessor::DataType::{self, F32, U8, U16, U32};
use gltf::accessor::Dimensions::{self, Scalar, Vec2, Vec3, Vec4};
use gltf::buffer::View;
use gltf::{Accessor, Primitive, Semantic};

use super::container::Container;
use super::damaged;
use crate::fault::Result;
use crate::limits;

pub fn check_primitive(
    container: &Container<'_>,
    primitive: &Primitive<'_>,
    uv_set: u32,
) -> Result<()> {
    let attributes: [(Semantic, &[Dimensions], &[DataType]); 6] = [
        (Semantic::Positions, &[Vec3], &[F32]),
        (Semantic::Normals, &[Vec3], &[F32]),
        (Semantic::TexCoords(uv_set), &[Vec2], &[F32, U8, U16]),
        (Semantic::Colors(0), &[Vec3, Vec4], &[F32, U8, U16]),
        (Semantic::Joints(0), &[Vec4], &[U8, U16]),
        (Semantic::Weights(0), &[Vec4], &[F32, U8, U16]),
    ];
    for (semantic, shapes, types) in attributes {
        if let Some(accessor) = primitive.get(&semantic) {
            check(container, &accessor, shapes, types)?;
        }
    }
    primitive
        .indices()
        .map_or(Ok(()), |indices| check(container, &indices, &[Scalar], &[U8, U16, U32]))
}

pub fn check(
    container: &Container<'_>,
    accessor: &Accessor<'_>,
    shapes: &[Dimensions],
    types: &[DataType],
) -> Result<()> {
    let check_all = || {
        if !shapes.contains(&accessor.dimensions()) || !types.contains(&accessor.data_type()) {
            return Err(damaged("it holds the wrong type of number for its use"));
        }
        if !(1..=limits::VERTICES.most).contains(&(accessor.count() as u64)) {
            return Err(damaged(format!("it has {} elements", accessor.count())));
        }
        if let Some(view) = accessor.view() {
            check_span(container, &view, accessor.offset(), accessor.count(), accessor.size())?;
        }
        if let Some(sparse) = accessor.sparse() {
            let (indices, values, count) = (sparse.indices(), sparse.values(), sparse.count());
            let index_size = indices.index_type().size();
            check_span(container, &indices.view(), indices.offset(), count, index_size)?;
            check_span(container, &values.view(), values.offset(), count, accessor.size())?;
        }
        Ok(())
    };
    check_all().map_err(|fault| fault.at(format!("accessor {}", accessor.index())))
}

fn check_span(
    container: &Container<'_>,
    view: &View<'_>,
    offset: usize,
    count: usize,
    size: usize,
) -> Result<()> {
    let stride = view.stride().unwrap_or(size);
    let end = || stride.checked_mul(count.checked_sub(1)?)?.checked_add(offset)?.checked_add(size);
    let available = container.view(view)?.len();
    if stride >= size && end().is_some_and(|end| end <= available) {
        Ok(())
    } else {
        Err(damaged("it runs past the end of its data"))
    }
}
