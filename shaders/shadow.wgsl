// Depth from a lamp, for one face of its cube.

@group(0) @binding(0) var<uniform> clip_from_world: mat4x4f;
@group(0) @binding(1) var<storage> bones: array<mat4x4f>;

struct Caster {
    @location(0) position: vec3f,
    @location(4) model_x: vec4f,
    @location(5) model_y: vec4f,
    @location(6) model_z: vec4f,
    @location(7) model_w: vec4f,
    @location(10) bones: vec4u,
    @location(11) weights: vec4f,
    @location(12) first_bone: i32,
}

@vertex
fn shadow_vertex(in: Caster) -> @builtin(position) vec4f {
    let world_from_model = skinned(mat4x4f(in.model_x, in.model_y, in.model_z, in.model_w), in.first_bone, in.bones, in.weights);
    return clip_from_world * world_from_model * vec4f(in.position, 1.0);
}
