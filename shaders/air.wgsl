// What hangs in the air or lies on a surface: shafts of lamplight, smoke, fire and scorch marks.

// A point of a square that faces `normal`. It stays upright however the head is tilted.
fn square_corner(normal: vec3f, corner: vec2f) -> vec3f {
    let right = normalize(cross(vec3f(0.001, 1.0, 0.002), normal));
    return right * corner.x + cross(normal, right) * corner.y;
}

struct ShaftPoint {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
    @location(1) corner: vec2f,
    // The fourth part is the radius of the ball that it fills.
    @location(2) @interpolate(flat) eye: vec4f,
    @location(3) @interpolate(flat) lamp: u32,
    @location(4) @interpolate(flat) strength: f32,
}

const DUST = 0.022;
const SHAFT_SAMPLES = 4;

@vertex
fn shaft_vertex(@builtin(vertex_index) vertex: u32, @location(0) number: u32, which: WhichEye) -> ShaftPoint {
    let eye = eye_index(which);
    let lamp = lamps[number];
    let is_spot = lamp.cone_scale > 0.0;
    let radius = min(select(1.3, 2.2, is_spot), 0.35 * lamp.range);
    let middle = lamp.position + lamp.direction * select(0.0, 0.6 * radius, is_spot);
    let away = distance(eye_position(eye), middle);
    let corner = quad_corner(vertex);
    let position = middle + square_corner((eye_position(eye) - middle) / away, corner) * radius;
    // From within, a flat picture of it would be seen to turn.
    let strength = smoothstep(0.5 * radius, 1.6 * radius, away) * (1.0 - smoothstep(30.0, 40.0, away));
    return ShaftPoint(frame.eyes[eye].clip_from_world * vec4f(position, 1.0), position, corner, vec4f(eye_position(eye), radius), number, strength);
}

@fragment
fn shaft_fragment(in: ShaftPoint) -> @location(0) vec4f {
    let inside = 1.0 - dot(in.corner, in.corner);
    if inside <= 0.0 {
        discard;
    }
    let lamp = lamps[in.lamp];
    let half_way = normalize(in.position - in.eye.xyz) * 0.45 * in.eye.w * sqrt(inside);
    var sum = 0.0;
    for (var sample = 0; sample < SHAFT_SAMPLES; sample++) {
        let point = in.position + half_way * ((2.0 * f32(sample) + 1.0) / f32(SHAFT_SAMPLES) - 1.0);
        let offset = lamp.position - point;
        let window = in_cone(lamp, normalize(offset));
        if window > 0.0 {
            sum += window * window * unshadowed(lamp, point) / (dot(offset, offset) + 0.6);
        }
    }
    // It thins out toward any surface, so that no edge shows where the two meet, but not toward the
    // lamp's own housing, which would stand in a dark hole.
    let clear = 1.0 - smoothstep(0.0, 0.6, surface_near(in.position, 0.0)) * smoothstep(0.5, 0.9, distance(in.position, lamp.position));
    let light = lamp.light * frame.brightness * DUST * in.strength * inside * clear * sum / f32(SHAFT_SAMPLES);
    return vec4f(light / (1.0 + 4.0 * max(light.r, max(light.g, light.b))), 0.0);
}

struct Blot {
    // The fourth part is its radius.
    @location(0) middle: vec4f,
    // Zero to face the eye. The fourth part chooses its outline.
    @location(1) normal: vec4f,
    @location(2) colour: vec4f,
    // The fourth part is how ragged it is.
    @location(3) heat: vec4f,
}

struct BlotPoint {
    @builtin(position) clip: vec4f,
    @location(0) corner: vec2f,
    @location(1) position: vec3f,
    @location(2) colour: vec4f,
    @location(3) @interpolate(flat) heat: vec4f,
    // Its outline; 1 if it is in the air; and its distance.
    @location(4) @interpolate(flat) kind: vec3f,
}

@vertex
fn blot_vertex(@builtin(vertex_index) vertex: u32, blot: Blot, which: WhichEye) -> BlotPoint {
    let eye = eye_index(which);
    let away = distance(eye_position(eye), blot.middle.xyz);
    let is_afloat = all(blot.normal.xyz == vec3f(0.0));
    let to_eye = (eye_position(eye) - blot.middle.xyz) / max(away, 1e-4);
    let corner = quad_corner(vertex);
    let position = blot.middle.xyz + square_corner(select(blot.normal.xyz, to_eye, is_afloat), corner) * blot.middle.w;
    // Lit as a ball would be: by lamps at the top, and hardly at all underneath.
    let around = indirect_light(blot.middle.xyz);
    let up = vec3f(0.0, 1.0, 0.0);
    let lamplight = direct_light(lamps_at(blot.middle.xyz), blot.middle.xyz, Patch(vec3f(0.0), up, up, vec3f(0.45), vec3f(0.0), 1.0));
    let light = (lamplight + around.rgb + 1.5 * night_light(up)) * (1.0 + 0.7 * corner.y);
    let alpha = blot.colour.a * select(1.0, smoothstep(0.2, 1.0, away / blot.middle.w), is_afloat);
    return BlotPoint(
        frame.eyes[eye].clip_from_world * vec4f(position, 1.0),
        corner,
        position,
        vec4f(blot.colour.rgb * light, alpha),
        blot.heat,
        vec3f(blot.normal.w, f32(is_afloat), away),
    );
}

const OCTAVE_TURN = mat2x2f(0.8, 0.6, -0.6, 0.8);

// Domes upon domes, with creases between: their height from 0 to 1, and how far each faces up.
fn billows(point: vec2f, seed: f32) -> vec2f {
    let pixel = length(fwidth(point));
    var place = point + seed * vec2f(0.37, 0.61);
    var up = vec2f(0.0, 1.0);
    var size = 1.25;
    var sum = vec2f(0.5, 0.0);
    for (var octave = 0; octave < 4; octave++) {
        let grid = place * size;
        let within = fract(grid + 0.22 * sin(grid.yx * 2.7 + seed)) - 0.5;
        let edges = 1.0 - 4.0 * within * within;
        // Those that are smaller than a few pixels would sparkle.
        let weight = 0.62 * pow(size, -0.7) * saturate(1.5 - 4.0 * pixel * size);
        sum += weight * vec2f(0.35 - 2.1 * dot(within, within), 4.0 * dot(within * edges, up));
        place = OCTAVE_TURN * place;
        up = OCTAVE_TURN * up;
        size *= 2.15;
    }
    return vec2f(saturate(sum.x), sum.y);
}

@fragment
fn blot_fragment(in: BlotPoint) -> @location(0) vec4f {
    let billow = mix(vec2f(0.5, 0.0), billows(in.corner, in.kind.x), in.heat.w);
    let lumps = billow.x;
    let depth = saturate(1.0 - length(in.corner) * (1.0 + 0.7 * in.heat.w * (1.0 - lumps)));
    let clear = 1.0 - in.kind.y * smoothstep(0.1, 0.8, surface_near(in.position, 0.0));
    // Thick smoke has a sharp edge, and thin smoke a soft one.
    let edge = mix(0.55, 0.06, in.heat.w * in.kind.y * smoothstep(0.5, 1.0, in.colour.a));
    let cover = smoothstep(0.0, edge, depth);
    let alpha = cover * in.colour.a * clear;
    let lit = as_seen(in.colour.rgb * max(0.6 + 0.8 * lumps + 0.3 * billow.y, 0.0), in.kind.z);
    // Hotter is whiter. What is thick burns right up to its edge.
    let warmth = mix(0.5 * cover, depth, 0.4 + edge / 0.92) * (0.1 + 2.2 * lumps * lumps);
    let glow = (in.heat.rgb + warmth * warmth * 0.3 * in.heat.ggg) * warmth * warmth * clear;
    return vec4f(lit * alpha + glow / (1.0 + glow), alpha);
}
