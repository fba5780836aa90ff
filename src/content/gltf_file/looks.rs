//! Materials and lamps.

use std::collections::BTreeMap;

use glam::{Mat4, Vec3};
use gltf::khr_lights_punctual::{Kind, Light};
use gltf::material::AlphaMode;

use super::container::Container;
use super::images::Images;
use crate::content::lamp::{Lamp, LampShape};
use crate::content::model::{Material, Model, Opacity};
use crate::fault::{Fault, Result};

/// Any clearer, and a pane could not be seen.
const CLEAREST_GLASS: f32 = 0.8;

/// An image that cannot be read is a warning: the level is still playable without it.
pub fn read_materials(container: &Container<'_>, warnings: &mut Vec<Fault>) -> Result<Model> {
    let (mut model, mut images) = (Model::default(), Images::find(container)?);
    let mut decoded = BTreeMap::new();
    let mut image = |texture: Option<gltf::Texture<'_>>| {
        let index = container.document.as_json().textures[texture?.index()].source.value();
        *decoded.entry(index).or_insert_with(|| {
            model.images.push(images.decode(index).map_err(|fault| warnings.push(fault)).ok()?);
            Some(model.images.len() - 1)
        })
    };
    let materials = container.document.materials().map(|material| {
        let surface = material.pbr_metallic_roughness();
        let (normal, finish) = (material.normal_texture(), surface.metallic_roughness_texture());
        let finish = finish.map(|info| info.texture());
        let source = |texture: &gltf::Texture<'_>| {
            container.document.as_json().textures[texture.index()].source
        };
        // Occlusion in an image of its own has coordinates of its own too, more often than not.
        let occlusion = material
            .occlusion_texture()
            .filter(|occlusion| finish.as_ref().map(source) == Some(source(&occlusion.texture())));
        let mut lit = Material {
            name: material.name().unwrap_or_default().to_owned(),
            normal_scale: normal.as_ref().map_or(1.0, |normal| normal.scale()),
            normal_image: image(normal.map(|normal| normal.texture())),
            finish_image: image(finish),
            occlusion: occlusion.map_or(0.0, |occlusion| occlusion.strength()),
            colour: surface.base_color_factor().into(),
            colour_image: image(surface.base_color_texture().map(|info| info.texture())),
            glow: Vec3::from(material.emissive_factor())
                * material.emissive_strength().unwrap_or(1.0),
            glow_image: image(material.emissive_texture().map(|info| info.texture())),
            metallic: surface.metallic_factor(),
            roughness: surface.roughness_factor(),
            double_sided: material.double_sided(),
            opacity: match material.alpha_mode() {
                AlphaMode::Opaque => Opacity::Opaque,
                AlphaMode::Mask => Opacity::Cut(material.alpha_cutoff().unwrap_or(0.5)),
                AlphaMode::Blend => Opacity::Blended,
            },
        };
        if let Some(older) = material.pbr_specular_glossiness() {
            lit.colour = older.diffuse_factor().into();
            lit.colour_image = image(older.diffuse_texture().map(|info| info.texture()));
            (lit.metallic, lit.roughness) = (0.0, 1.0 - older.glossiness_factor());
        }
        let clear = material.transmission().map_or(0.0, |it| it.transmission_factor());
        if clear > 0.0 {
            lit.opacity = Opacity::Blended;
            lit.colour.w *= 1.0 - CLEAREST_GLASS * clear.min(1.0);
        }
        if material.unlit() { glowing_only(lit) } else { lit }
    });
    let materials = materials.chain([Material::default()]).collect();
    Ok(Model { materials, ..model })
}

fn glowing_only(lit: Material) -> Material {
    let colour = Vec3::ZERO.extend(lit.colour.w);
    Material {
        colour,
        glow: lit.colour.truncate(),
        glow_image: lit.colour_image,
        metallic: 1.0,
        ..lit
    }
}

/// `None` for a lamp that gives no light.
pub fn lamp(light: &Light<'_>, world_from_lamp: Mat4) -> Option<Lamp> {
    let lamp = Lamp {
        position: world_from_lamp.w_axis.truncate(),
        direction: world_from_lamp.transform_vector3(Vec3::NEG_Z).normalize_or(Vec3::NEG_Y),
        light: (Vec3::from(light.color()) * light.intensity()).max(Vec3::ZERO),
        range: light.range().filter(|&range| range > 0.0),
        shape: match light.kind() {
            Kind::Point => LampShape::Point,
            Kind::Directional => LampShape::Sun,
            Kind::Spot { inner_cone_angle: inner, outer_cone_angle: outer } => {
                LampShape::Spot { inner, outer }
            }
        },
    };
    (lamp.light.is_finite() && lamp.light != Vec3::ZERO).then_some(lamp)
}
