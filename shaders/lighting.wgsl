// The light that falls on a point: from lamps, by bouncing, and from the sky.

struct Lamp {
    position: vec3f,
    // Zero for a sun.
    range: f32,
    light: vec3f,
    // Negative when it has no shadow map.
    shadow: i32,
    direction: vec3f,
    cone_scale: f32,
    cone_offset: f32,
    // Likewise, for the map of things that move.
    moving_shadow: i32,
    moving_strength: f32,
}

struct Lighting {
    grid_origin: vec3f,
    cells_per_metre: f32,
    grid_size: vec3u,
    shadow_texel: f32,
    sky: vec3f,
    shadow_near: f32,
    ground: vec3f,
    sun_texel: f32,
    sun_from_world: mat4x4f,
    lattice_origin: vec3f,
    lattice_spacing: f32,
    lattice_size: vec3f,
    density_origin: vec3f,
    density_spacing: f32,
    density_per_metre: vec3f,
}

override HAS_SUN: bool = true;

@group(1) @binding(0) var<uniform> lighting: Lighting;
@group(1) @binding(1) var<storage> lamps: array<Lamp>;
@group(1) @binding(2) var<storage> lamp_lists: array<u32>;
@group(1) @binding(3) var shadow_maps: texture_depth_cube_array;
@group(1) @binding(4) var moving_shadow_maps: texture_depth_cube_array;
@group(1) @binding(5) var sun_map: texture_depth_2d;
@group(1) @binding(6) var shadow_sampler: sampler_comparison;
@group(1) @binding(7) var lattice_light: texture_3d<f32>;
@group(1) @binding(8) var lattice_walls: texture_3d<f32>;
@group(1) @binding(9) var density: texture_3d<f32>;
@group(1) @binding(10) var volume_sampler: sampler;
// For each cell, where its list of lamps ends, with its length in the lowest five bits.
@group(1) @binding(11) var lamp_grid: texture_3d<u32>;

struct Patch {
    // Of the triangle, and as its map bends it.
    true_normal: vec3f,
    normal: vec3f,
    to_eye: vec3f,
    diffuse: vec3f,
    specular: vec3f,
    // Roughness to the fourth power.
    alpha_squared: f32,
}

// Lambert plus GGX, with Kelemen's cheap visibility term.
fn reflected(at: Patch, to_light: vec3f) -> vec3f {
    let halfway = normalize(to_light + at.to_eye);
    let aligned = max(dot(at.normal, halfway), 0.0);
    let spread = aligned * aligned * (at.alpha_squared - 1.0) + 1.0;
    let grazing = max(dot(to_light, halfway), 0.3);
    let gloss = at.alpha_squared / (4.0 * spread * spread * grazing * grazing);
    return (at.diffuse + at.specular * min(gloss, 30.0)) * max(dot(at.normal, to_light), 0.0);
}

fn unshadowed(lamp: Lamp, position: vec3f) -> f32 {
    let from_lamp = position - lamp.position;
    let along = abs(from_lamp);
    let depth = 1.004 * lighting.shadow_near / max(along.x, max(along.y, along.z));
    var lit = textureSampleCompareLevel(shadow_maps, shadow_sampler, from_lamp, lamp.shadow, depth);
    if lamp.moving_shadow >= 0 && lit > 0.0 {
        let past = textureSampleCompareLevel(moving_shadow_maps, shadow_sampler, from_lamp, lamp.moving_shadow, depth * 1.01);
        lit *= mix(1.0, past, lamp.moving_strength);
    }
    return lit;
}

fn in_sun(position: vec3f, normal: vec3f) -> f32 {
    let clip = lighting.sun_from_world * vec4f(position + normal * 1.5 * lighting.sun_texel, 1.0);
    return textureSampleCompareLevel(sun_map, shadow_sampler, clip.xy * vec2f(0.5, -0.5) + 0.5, clip.z + 2e-4);
}

fn in_cone(lamp: Lamp, to_light: vec3f) -> f32 {
    return saturate(dot(-to_light, lamp.direction) * lamp.cone_scale + lamp.cone_offset);
}

// The falloff is that of `content::lamp`, by which guards see.
fn lamp_light(lamp: Lamp, position: vec3f, at: Patch) -> vec3f {
    if HAS_SUN && lamp.range == 0.0 {
        return lamp.light * reflected(at, -lamp.direction) * select(1.0, in_sun(position, at.true_normal), lamp.shadow >= 0);
    }
    let offset = lamp.position - position;
    let distance_squared = dot(offset, offset);
    let reach = distance_squared / (lamp.range * lamp.range);
    if reach >= 1.0 || dot(offset, at.true_normal) < 0.0 {
        return vec3f(0.0);
    }
    let distance = sqrt(distance_squared);
    let to_light = offset / distance;
    let window = in_cone(lamp, to_light) * (1.0 - reach * reach);
    // A lamp has a size, so the wall behind it does not burn out.
    var strength = window * window / (distance_squared + 0.6);
    if lamp.shadow >= 0 && strength > 0.0 {
        // Looking from a little off the surface keeps it from shadowing itself.
        strength *= unshadowed(lamp, position + at.true_normal * (0.01 + distance * lighting.shadow_texel));
    }
    // Most lamps in range are behind a wall.
    if strength == 0.0 {
        return vec3f(0.0);
    }
    return lamp.light * strength * reflected(at, to_light);
}

fn lamps_at(position: vec3f) -> u32 {
    let last_cell = vec3f(lighting.grid_size - 1u);
    let cell = clamp((position - lighting.grid_origin) * lighting.cells_per_metre, vec3f(0.0), last_cell);
    return textureLoad(lamp_grid, vec3i(cell), 0).r;
}

fn direct_light(list: u32, position: vec3f, at: Patch) -> vec3f {
    let end = list >> 5u;
    var sum = vec3f(0.0);
    for (var entry = end - (list & 31u); entry < end; entry++) {
        sum += lamp_light(lamps[lamp_lists[entry]], position, at);
    }
    let to_flash = frame.flash_position.xyz - position;
    let facing = max(dot(at.normal, to_flash), 0.0) * inverseSqrt(dot(to_flash, to_flash) + 1e-4);
    return sum + frame.flash_light * at.diffuse * facing / (dot(to_flash, to_flash) + 0.6);
}

// Bounced light, and in the fourth part how much of the sky is open. It is blended only among the
// nodes that are on this side of any wall.
fn indirect_light(position: vec3f) -> vec4f {
    let size = lighting.lattice_size;
    let place = clamp((position - lighting.lattice_origin) / lighting.lattice_spacing, vec3f(0.0), size - 1.0);
    let wall = textureLoad(lattice_walls, vec3i(place), 0).xyz;
    let within = select(fract(place), step(wall, fract(place)), wall > vec3f(0.0));
    return textureSampleLevel(lattice_light, volume_sampler, (floor(place) + within + 0.5) / size, 0.0);
}

// About 1 at a wall, and 0 from a cell and a half away. Each level's cells are twice as large.
fn surface_near(position: vec3f, level: f32) -> f32 {
    return textureSampleLevel(density, volume_sampler, (position - lighting.density_origin) * lighting.density_per_metre, level).r;
}

// 1 in the open, and less in a corner.
fn unoccluded(position: vec3f, normal: vec3f) -> f32 {
    let out = normal * 1.7 * lighting.density_spacing;
    return (1.0 - 0.42 * surface_near(position + out, 0.0)) * (1.0 - 0.4 * surface_near(position + 2.0 * out, 1.0));
}

// What is left where no lamp reaches.
fn night_light(normal: vec3f) -> vec3f {
    let skyward = dot(normal, vec3f(0.26, 0.42, 0.1)) + 0.5;
    return mix(lighting.ground, lighting.sky, skyward);
}

// Rolls the brightest channel off toward 1, so that a glow keeps its hue until it is very bright.
fn tone_map(colour: vec3f) -> vec3f {
    let peak = max(colour.r, max(colour.g, colour.b));
    if peak <= 0.5 {
        return colour;
    }
    let shown = 1.0 - 0.25 / peak;
    return mix(colour * shown / peak, vec3f(shown), 1.0 - 1.0 / (1.0 + 0.06 * (peak - shown)));
}

fn as_seen(colour: vec3f, distance: f32) -> vec3f {
    return mix(HAZE, tone_map(colour * frame.brightness), exp(-distance * 0.006));
}
