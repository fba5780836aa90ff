// Lit surfaces.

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
}

struct Material {
    colour: vec4f,
    glow: vec3f,
    metallic: f32,
    roughness: f32,
    cutoff: f32,
}

@group(0) @binding(1) var<storage> bones: array<mat4x4f>;

@group(1) @binding(0) var<uniform> lighting: Lighting;
@group(1) @binding(1) var<storage> lamps: array<Lamp>;
// For each cell, and one more, where its list starts in this same array; then the lists of lamps.
@group(1) @binding(2) var<storage> lamp_grid: array<u32>;
@group(1) @binding(3) var shadow_maps: texture_depth_cube_array;
@group(1) @binding(4) var shadow_sampler: sampler_comparison;
@group(1) @binding(5) var sun_map: texture_depth_2d;

@group(2) @binding(0) var<uniform> material: Material;
@group(2) @binding(1) var colour_image: texture_2d<f32>;
@group(2) @binding(2) var glow_image: texture_2d<f32>;
@group(2) @binding(3) var image_sampler: sampler;

struct SurfaceVertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) colour: vec4f,
    @location(4) model_x: vec4f,
    @location(5) model_y: vec4f,
    @location(6) model_z: vec4f,
    @location(7) model_w: vec4f,
    // The fourth part is light from the eye, which keeps small things readable in the dark.
    @location(8) glow_tint: vec4f,
    @location(9) highlight: vec4f,
    @location(10) bones: vec4u,
    @location(11) weights: vec4f,
    // Negative without a skeleton.
    @location(12) first_bone: i32,
}

struct SurfacePoint {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) colour: vec4f,
    @location(4) to_eye: vec3f,
    @location(5) @interpolate(flat) glow_tint: vec4f,
    // The fourth part is -1 on a mirrored model.
    @location(6) @interpolate(flat) highlight: vec4f,
}

@vertex
fn surface_vertex(in: SurfaceVertex, which: WhichEye) -> SurfacePoint {
    let eye = eye_index(which);
    var world_from_model = mat4x4f(in.model_x, in.model_y, in.model_z, in.model_w);
    if in.first_bone >= 0 {
        let bone = in.bones + u32(in.first_bone);
        // Rounded to bytes, they no longer add up to one.
        let weight = in.weights / dot(in.weights, vec4f(1.0));
        world_from_model *= bones[bone.x] * weight.x + bones[bone.y] * weight.y + bones[bone.z] * weight.z + bones[bone.w] * weight.w;
    }
    let position = world_from_model * vec4f(in.position, 1.0);
    return SurfacePoint(
        frame.eyes[eye].clip_from_world * position,
        position.xyz,
        (world_from_model * vec4f(in.normal, 0.0)).xyz,
        in.uv,
        in.colour,
        eye_position(eye) - position.xyz,
        in.glow_tint,
        in.highlight,
    );
}

struct Patch {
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

fn unshadowed(lamp: Lamp, position: vec3f, normal: vec3f, distance: f32) -> f32 {
    // Looking from a little off the surface keeps it from shadowing itself.
    let from_lamp = position + normal * (0.01 + distance * lighting.shadow_texel) - lamp.position;
    let along = abs(from_lamp);
    let depth = lighting.shadow_near / max(along.x, max(along.y, along.z));
    return textureSampleCompareLevel(shadow_maps, shadow_sampler, from_lamp, lamp.shadow, depth * 1.004);
}

fn in_sun(position: vec3f, normal: vec3f) -> f32 {
    let clip = lighting.sun_from_world * vec4f(position + normal * 1.5 * lighting.sun_texel, 1.0);
    return textureSampleCompareLevel(sun_map, shadow_sampler, clip.xy * vec2f(0.5, -0.5) + 0.5, clip.z + 2e-4);
}

// The falloff is that of `content::lamp`, by which guards see.
fn lamp_light(lamp: Lamp, position: vec3f, at: Patch) -> vec3f {
    if lamp.range == 0.0 {
        return lamp.light * reflected(at, -lamp.direction) * select(1.0, in_sun(position, at.normal), lamp.shadow >= 0);
    }
    let offset = lamp.position - position;
    let distance_squared = dot(offset, offset);
    let reach = distance_squared / (lamp.range * lamp.range);
    if reach >= 1.0 || dot(offset, at.normal) <= 0.0 {
        return vec3f(0.0);
    }
    let distance = sqrt(distance_squared);
    let to_light = offset / distance;
    let window = saturate(dot(-to_light, lamp.direction) * lamp.cone_scale + lamp.cone_offset) * (1.0 - reach * reach);
    // A lamp has a size, so the wall behind it does not burn out.
    var strength = window * window / (distance_squared + 0.6);
    if lamp.shadow >= 0 && strength > 0.0 {
        strength *= unshadowed(lamp, position, at.normal, distance);
    }
    // Most lamps in range are behind a wall.
    if strength == 0.0 {
        return vec3f(0.0);
    }
    return lamp.light * strength * reflected(at, to_light);
}

fn direct_light(position: vec3f, at: Patch) -> vec3f {
    let last_cell = vec3f(lighting.grid_size - 1u);
    let cell = vec3u(clamp((position - lighting.grid_origin) * lighting.cells_per_metre, vec3f(0.0), last_cell));
    let index = cell.x + lighting.grid_size.x * (cell.y + lighting.grid_size.y * cell.z);
    let end = lamp_grid[index + 1u];
    var sum = vec3f(0.0);
    for (var entry = lamp_grid[index]; entry < end; entry++) {
        sum += lamp_light(lamps[lamp_grid[entry]], position, at);
    }
    let to_flash = frame.flash_position.xyz - position;
    let facing = max(dot(at.normal, to_flash), 0.0) * inverseSqrt(dot(to_flash, to_flash) + 1e-4);
    return sum + frame.flash_light * at.diffuse * facing / (dot(to_flash, to_flash) + 0.6);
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

fn shade(in: SurfacePoint, front: bool) -> vec4f {
    let base = material.colour * in.colour * textureSample(colour_image, image_sampler, in.uv);
    let glow = material.glow * in.glow_tint.rgb * textureSample(glow_image, image_sampler, in.uv).rgb;
    let distance = length(in.to_eye);
    let at = Patch(
        normalize(in.normal) * select(-1.0, 1.0, front) * in.highlight.w,
        in.to_eye / distance,
        // With nothing to mirror, a metal that kept no diffuse colour would be black.
        base.rgb * (1.0 - 0.6 * material.metallic),
        mix(vec3f(0.04), base.rgb, material.metallic),
        pow(clamp(material.roughness, 0.25, 1.0), 4.0),
    );
    let facing = saturate(dot(at.normal, at.to_eye));
    let skyward = dot(at.normal, vec3f(0.26, 0.42, 0.1)) + 0.5;
    let ambient = mix(lighting.ground, lighting.sky, skyward) + in.glow_tint.w * facing;
    let outline = in.highlight.rgb * (0.15 + pow(1.0 - facing, 2.0));
    let colour = direct_light(in.position, at) + base.rgb * ambient + glow + outline;
    let hazy = mix(HAZE, tone_map(colour * frame.brightness), exp(-distance * 0.006));
    return vec4f(dither(hazy, in.clip.xy), base.a);
}

@fragment
fn opaque_fragment(in: SurfacePoint, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    return vec4f(shade(in, front).rgb, 1.0);
}

@fragment
fn cut_fragment(in: SurfacePoint, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    let colour = shade(in, front);
    if colour.a < material.cutoff {
        discard;
    }
    return vec4f(colour.rgb, 1.0);
}

@fragment
fn blended_fragment(in: SurfacePoint, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    let colour = shade(in, front);
    return vec4f(colour.rgb * colour.a, colour.a);
}

// Only an outline, for what is shown through walls.
@fragment
fn ghost_fragment(in: SurfacePoint) -> @location(0) vec4f {
    let grazing = 1.0 - abs(dot(normalize(in.normal), normalize(in.to_eye)));
    let colour = in.highlight.rgb * (0.08 + 0.6 * grazing * grazing);
    return vec4f(colour, max(colour.r, max(colour.g, colour.b)));
}
