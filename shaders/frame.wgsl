// What every shader of the main pass shares. All colour is linear: the target encodes it.

struct Eye {
    clip_from_world: mat4x4f,
    world_from_eye: mat4x4f,
    // Left, right, down, up.
    tangents: vec4f,
}

struct Frame {
    eyes: array<Eye, 2>,
    fade: vec4f,
    gaze: vec3f,
    vignette: f32,
    flash_position: vec4f,
    flash_light: vec3f,
    brightness: f32,
    // The rest is of the tabletop, while there is one.
    world_from_table: mat4x4f,
    table_from_level: mat4x4f,
    table_radius: f32,
    table_height: f32,
    cut: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;

const HAZE = vec3f(0.020, 0.026, 0.052);

fn eye_position(eye: u32) -> vec3f {
    return frame.eyes[eye].world_from_eye[3].xyz;
}

// The corners of a triangle strip that covers -1 to 1.
fn quad_corner(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u)) * 2.0 - 1.0;
}

// Noise of one step of an 8-bit sRGB target, which hides banding in the dark.
fn dither(colour: vec3f, pixel: vec2f) -> vec3f {
    let noise = fract(52.9829189 * fract(dot(pixel, vec2f(0.06711056, 0.00583715)))) - 0.5;
    return max(colour + noise * (2.0 / 255.0) * sqrt(colour), vec3f(0.0));
}
