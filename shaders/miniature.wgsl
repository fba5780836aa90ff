// The tabletop: a model that gives its own light, and the dark room that it stands in.

const TABLE_LIGHT = vec3f(0.34, 0.27, 1.0);
const TABLE_TOP = vec3f(0.004, 0.004, 0.012);
const TABLE_LIP = 0.035;
const TABLE_THICKNESS = 0.035;
const PEDESTAL_RADIUS = 0.16;
// In the level's metres. It keeps the inside of a wall's foot clear of the floor that it stands on.
const LINING = 0.03;

struct Corner {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) colour: vec4f,
    @location(3) edges: vec3f,
}

struct MiniaturePoint {
    @builtin(position) clip: vec4f,
    @location(0) in_level: vec3f,
    @location(1) on_table: vec3f,
    @location(2) @interpolate(flat) normal: vec3f,
    @location(3) colour: vec4f,
    @location(4) edges: vec3f,
}

@vertex
fn miniature_vertex(in: Corner, which: WhichEye) -> MiniaturePoint {
    let eye = eye_index(which);
    let world_from_level = frame.world_from_table * frame.table_from_level;
    let to_eye = eye_position(eye) - (world_from_level * vec4f(in.position, 1.0)).xyz;
    let faces_away = dot((world_from_level * vec4f(in.normal, 0.0)).xyz, to_eye) < 0.0;
    let position = in.position - in.normal * select(0.0, LINING, faces_away);
    let on_table = frame.table_from_level * vec4f(position, 1.0);
    let clip = frame.eyes[eye].clip_from_world * frame.world_from_table * on_table;
    return MiniaturePoint(clip, position, on_table.xyz, in.normal, in.colour, in.edges);
}

// 1 on a line where `away` is zero, and 0 from `pixels` off it.
fn stroke(away: f32, pixels: f32) -> f32 {
    return saturate(1.0 - abs(away) / max(fwidth(away) * pixels, 1e-6));
}

fn ruled(place: f32, spacing: f32) -> f32 {
    let off = abs(fract(place / spacing + 0.5) - 0.5) * spacing;
    let pixel = max(fwidth(place), 1e-6);
    return saturate(1.0 - off / pixel) * saturate(0.15 * spacing / pixel);
}

fn edge_of(in: MiniaturePoint) -> f32 {
    return max(stroke(in.edges.x, 1.3), max(stroke(in.edges.y, 1.3), stroke(in.edges.z, 1.3)));
}

// 1 over most of the table, and 0 at its rim and below it.
fn on_the_table(in: MiniaturePoint) -> f32 {
    return saturate((frame.table_radius - length(in.on_table.xz)) / 0.03) * step(0.0, in.on_table.y);
}

// The inside of a solid shows only where it is cut open, so back faces stand for the cut.
@fragment
fn miniature_fragment(in: MiniaturePoint, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    let depth = frame.cut - in.in_level.y;
    let edge = edge_of(in);
    let section = stroke(depth, 2.0);
    let grid = max(ruled(in.in_level.x, 2.0), ruled(in.in_level.z, 2.0));
    let within = on_the_table(in);
    if within == 0.0 || depth < 0.0 || in.colour.a == 0.0 {
        discard;
    }
    let side = 0.75 + 0.25 * dot(in.normal, vec3f(0.8, 0.0, 0.6));
    let wall = side * mix(0.20, 0.05, saturate(depth / 1.7));
    let top = mix(0.17, 0.035, saturate(depth / 1.5)) + 0.03 * grid;
    let face = mix(wall, top, smoothstep(0.3, 0.8, in.normal.y)) + 0.3 * edge;
    let storeys_down = mix(1.0, 0.35, smoothstep(2.0, 5.0, depth));
    let light = select(0.2, face * storeys_down, front) + 0.6 * section;
    return vec4f(dither(mix(TABLE_TOP, in.colour.rgb * light, within), in.clip.xy), 1.0);
}

// Doors and glass, and a trace of the storeys that are cut away.
@fragment
fn tracery_fragment(in: MiniaturePoint, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    let rise = in.in_level.y - frame.cut;
    let edge = edge_of(in);
    let above = 0.05 * edge * f32(front) * (1.0 - smoothstep(0.1, 0.45, in.on_table.y));
    let below = select(0.0, 0.04 + 0.4 * edge, in.colour.a == 0.0);
    return vec4f(in.colour.rgb * select(below, above, rise > 0.0) * on_the_table(in), 0.0);
}

@fragment
fn wash_fragment(in: MiniaturePoint) -> @location(0) vec4f {
    let alpha = in.colour.a * in.colour.a * on_the_table(in);
    // It covers more than it adds, so that many together do not drown the figures.
    return vec4f(in.colour.rgb * alpha, 2.8 * alpha);
}

// Where a ray meets a level plane, on the plan. Far away, if it never does.
fn on_plane(origin: vec3f, way: vec3f, height: f32) -> vec2f {
    let along = (height - origin.y) / way.y;
    return origin.xz + way.xz * select(1e3, along, along > 0.0 && along < 1e3) + select(1e3, 0.0, along > 0.0);
}

fn within_circle(place: vec2f, radius: f32) -> f32 {
    let inside = radius - length(place);
    return saturate(inside / clamp(fwidth(inside), 1e-6, 0.02) + 0.5);
}

@fragment
fn table_fragment(in: ViewRay) -> @location(0) vec4f {
    let turn = frame.world_from_table;
    let table_from_world = transpose(mat3x3f(turn[0].xyz, turn[1].xyz, turn[2].xyz));
    let origin = table_from_world * (in.origin - turn[3].xyz);
    let way = normalize(table_from_world * in.direction);

    let ground = on_plane(origin, way, -frame.table_height);
    let tiles = max(ruled(ground.x, 0.5), ruled(ground.y, 0.5));
    let pool = exp(-0.55 * length(ground));
    var colour = TABLE_LIGHT * (0.002 + 0.012 * exp(-7.0 * abs(way.y)) + pool * (0.02 + 0.07 * tiles));

    let abreast = -dot(origin.xz, way.xz) / max(dot(way.xz, way.xz), 1e-6);
    let miss = length(origin.xz + way.xz * abreast) / PEDESTAL_RADIUS;
    let near_side = abreast - PEDESTAL_RADIUS * sqrt(saturate(1.0 - miss * miss)) / length(way.xz);
    let drop = -(origin.y + way.y * near_side);
    if miss < 1.0 && near_side > 0.0 && drop > 0.0 && drop < frame.table_height {
        colour = TABLE_TOP + TABLE_LIGHT * 0.06 * pow(miss, 6.0);
    }

    let rim = frame.table_radius + TABLE_LIP;
    let under = on_plane(origin, way, -TABLE_THICKNESS);
    colour = mix(colour, TABLE_LIGHT * 0.03, within_circle(under, rim));
    let place = on_plane(origin, way, 0.0);
    let out = length(place);
    // The ticks turn with the model.
    let north = normalize(frame.table_from_level[2].xz);
    let bearing = acos(clamp(dot(place, north) / max(out, 1e-6), -1.0, 1.0));
    let ticks = ruled(bearing, radians(5.0)) * step(abs(out - frame.table_radius - 0.014), 0.007);
    let lines = stroke(out - frame.table_radius, 1.5) * 0.5 + ticks * 0.5 + 0.03 * ruled(out, 0.1);
    let top = TABLE_TOP + TABLE_LIGHT * (lines + exp(min(out - rim, 0.0) / 0.004));
    colour = mix(colour, top, within_circle(place, rim));
    return vec4f(dither(colour, in.clip.xy), 1.0);
}
