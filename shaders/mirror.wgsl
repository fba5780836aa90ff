// Copies the middle of an eye's picture to a window of another shape.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;
// How much of the picture's width and height is shown; and how much of the texture's it fills.
@group(0) @binding(2) var<uniform> shown: vec4f;

struct MirrorPoint {
    @builtin(position) clip: vec4f,
    @location(0) corner: vec2f,
}

@vertex
fn mirror_vertex(@builtin(vertex_index) vertex: u32) -> MirrorPoint {
    let corner = vec2f(f32(vertex & 1u), f32(vertex >> 1u)) * 4.0 - 1.0;
    return MirrorPoint(vec4f(corner, 0.0, 1.0), corner);
}

@fragment
fn mirror_fragment(in: MirrorPoint) -> @location(0) vec4f {
    return textureSample(picture, picture_sampler, (in.corner * shown.xy * vec2f(0.5, -0.5) + 0.5) * shown.z);
}
