// Soft lines of light, each a ribbon turned to face the eye.

struct GlowLine {
    // The fourth part is its radius.
    @location(0) start: vec4f,
    // The fourth part is its alpha.
    @location(1) end: vec4f,
    @location(2) colour: vec3f,
}

struct GlowPoint {
    @builtin(position) clip: vec4f,
    // In radii: from the line's middle along it, and from its axis.
    @location(0) offset: vec2f,
    @location(1) @interpolate(flat) half_length: f32,
    @location(2) @interpolate(flat) colour: vec4f,
}

// No glow is thinner than this angle, or far ones would break up between pixels.
const THINNEST = 0.0016;

@vertex
fn glow_vertex(@builtin(vertex_index) vertex: u32, line: GlowLine, which: WhichEye) -> GlowPoint {
    let eye = eye_index(which);
    let corner = quad_corner(vertex);
    let end = select(line.start.xyz, line.end.xyz, corner.x > 0.0);
    let to_eye = normalize(eye_position(eye) - end);
    let span = line.end.xyz - line.start.xyz;
    var across = cross(to_eye, span);
    if dot(across, across) < 1e-12 {
        across = cross(to_eye, frame.eyes[eye].world_from_eye[0].xyz);
    }
    across = normalize(across);
    let radius = max(line.start.w, THINNEST * distance(eye_position(eye), end));
    let position = end + (cross(across, to_eye) * corner.x + across * corner.y + to_eye) * radius;
    let half_length = 0.5 * length(span) / line.start.w;
    return GlowPoint(
        frame.eyes[eye].clip_from_world * vec4f(position, 1.0),
        vec2f(corner.x * (half_length + 1.0), corner.y),
        half_length,
        vec4f(line.colour, line.end.w),
    );
}

@fragment
fn glow_fragment(in: GlowPoint) -> @location(0) vec4f {
    let inside = saturate(1.0 - length(vec2f(max(abs(in.offset.x) - in.half_length, 0.0), in.offset.y)));
    let alpha = smoothstep(0.0, 0.8, inside) * in.colour.a;
    let core = vec3f(max(in.colour.r, max(in.colour.g, in.colour.b)));
    return vec4f(mix(in.colour.rgb, core, 0.3 * pow(inside, 4.0)) * alpha, alpha);
}
