// What covers the whole view: the night sky behind everything, and the veil in front of it.

struct ViewRay {
    @builtin(position) clip: vec4f,
    @location(0) direction: vec3f,
    @location(1) @interpolate(flat) origin: vec3f,
}

@vertex
fn view_ray_vertex(@builtin(vertex_index) vertex: u32, which: WhichEye) -> ViewRay {
    let eye = frame.eyes[eye_index(which)];
    let corner = quad_corner(vertex);
    let slope = mix(eye.tangents.xz, eye.tangents.yw, corner * 0.5 + 0.5);
    return ViewRay(vec4f(corner, 0.0, 1.0), (eye.world_from_eye * vec4f(slope, -1.0, 0.0)).xyz, eye.world_from_eye[3].xyz);
}

fn scramble(cell: vec3f) -> vec3f {
    var bits = bitcast<vec3u>(vec3i(cell)) * 747796405u + 2891336453u;
    bits += bits.yzx * bits.zxy;
    bits ^= bits >> vec3u(15u);
    bits += bits.yzx * bits.zxy;
    return vec3f(bits >> vec3u(8u)) / 16777216.0;
}

fn stars(direction: vec3f) -> f32 {
    let point = direction * 40.0;
    let chance = scramble(floor(point));
    let miss = length(fract(point) - (0.2 + 0.6 * chance));
    return smoothstep(0.11, 0.02, miss) * chance.x * chance.x;
}

@fragment
fn sky_fragment(in: ViewRay) -> @location(0) vec4f {
    let direction = normalize(in.direction);
    let height = max(direction.y, 0.0);
    var colour = mix(vec3f(0.003, 0.005, 0.016), HAZE, pow(1.0 - height, 3.0));
    colour += vec3f(0.035, 0.012, 0.035) * pow(1.0 - abs(direction.y), 10.0);
    colour += stars(direction) * smoothstep(0.05, 0.4, height) * vec3f(0.7, 0.75, 0.9);
    let from_moon = distance(direction, normalize(vec3f(0.35, 0.62, -0.7)));
    colour += vec3f(0.6, 0.68, 0.8) * (smoothstep(0.032, 0.029, from_moon) + 0.07 * exp(-from_moon * 9.0));
    return vec4f(dither(colour, in.clip.xy), 1.0);
}

// The vignette is an angle from the gaze, not a place on the screen, so both eyes agree on it.
@fragment
fn veil_fragment(in: ViewRay) -> @location(0) vec4f {
    let angle = acos(clamp(dot(normalize(in.direction), frame.gaze), -1.0, 1.0));
    let clear_angle = mix(1.1, 0.3, frame.vignette);
    let dark = smoothstep(clear_angle, clear_angle + 0.25, angle) * saturate(frame.vignette * 8.0);
    return vec4f(frame.fade.rgb * frame.fade.a, 1.0 - (1.0 - dark) * (1.0 - frame.fade.a));
}
