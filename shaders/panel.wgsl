// Cards of text, which no light or haze dims.

@group(1) @binding(0) var card: texture_2d<f32>;
@group(1) @binding(1) var card_sampler: sampler;

struct PanelPlace {
    @location(0) centre: vec3f,
    @location(1) half_width: vec3f,
    @location(2) half_height: vec3f,
}

struct PanelPoint {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn panel_vertex(@builtin(vertex_index) vertex: u32, panel: PanelPlace, which: WhichEye) -> PanelPoint {
    let corner = quad_corner(vertex);
    let position = panel.centre + panel.half_width * corner.x + panel.half_height * corner.y;
    return PanelPoint(frame.eyes[eye_index(which)].clip_from_world * vec4f(position, 1.0), corner * vec2f(0.5, -0.5) + 0.5);
}

@fragment
fn panel_fragment(in: PanelPoint, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    let colour = textureSampleBias(card, card_sampler, in.uv, -0.5);
    if colour.a < 0.05 {
        discard;
    }
    return select(vec4f(HAZE * colour.a, colour.a), colour, front);
}
