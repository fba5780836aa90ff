// Copies one sample of an eye's depth to an image of the runtime's. `Depth` is declared before this.

@group(0) @binding(0) var depth: Depth;

@vertex
fn depth_vertex(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(f32(vertex & 1u), f32(vertex >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn depth_fragment(@builtin(position) pixel: vec4f) -> @builtin(frag_depth) f32 {
    return textureLoad(depth, vec2u(pixel.xy), 0);
}
