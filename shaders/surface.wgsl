// Lit surfaces.

struct Material {
    colour: vec4f,
    glow: vec3f,
    cutoff: f32,
    // Metallic, roughness, the normal map's scale and the occlusion's strength.
    finish: vec4f,
}

@group(0) @binding(1) var<storage> bones: array<mat4x4f>;
@group(0) @binding(2) var<storage> materials: array<Material>;

// A pipeline is built for each mix of images that a level has.
override HAS_COLOUR: bool = false;
override HAS_GLOW: bool = false;
override HAS_NORMAL: bool = false;
override HAS_FINISH: bool = false;

@group(2) @binding(0) var colour_image: texture_2d<f32>;
@group(2) @binding(1) var glow_image: texture_2d<f32>;
@group(2) @binding(2) var normal_image: texture_2d<f32>;
@group(2) @binding(3) var finish_image: texture_2d<f32>;
@group(2) @binding(4) var image_sampler: sampler;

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
    @location(13) material: u32,
    @location(14) is_scenery: u32,
}

struct SurfacePoint {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) colour: vec4f,
    // The fourth part is the alpha below which there is a hole.
    @location(4) @interpolate(flat) eye: vec4f,
    // The fourth part is the light from the eye.
    @location(5) @interpolate(flat) glow: vec4f,
    // The fourth part is -1 on a mirrored model.
    @location(6) @interpolate(flat) highlight: vec4f,
    @location(7) @interpolate(flat) finish: vec4f,
    @location(8) @interpolate(flat) is_scenery: u32,
}

@vertex
fn surface_vertex(in: SurfaceVertex, which: WhichEye) -> SurfacePoint {
    let eye = eye_index(which);
    let material = materials[in.material];
    let world_from_model = skinned(mat4x4f(in.model_x, in.model_y, in.model_z, in.model_w), in.first_bone, in.bones, in.weights);
    let position = world_from_model * vec4f(in.position, 1.0);
    return SurfacePoint(
        frame.eyes[eye].clip_from_world * position,
        position.xyz,
        (world_from_model * vec4f(in.normal, 0.0)).xyz,
        in.uv,
        in.colour * material.colour,
        vec4f(eye_position(eye), material.cutoff),
        in.glow_tint * vec4f(material.glow, 1.0),
        in.highlight,
        material.finish,
        in.is_scenery,
    );
}

// The map's axes come from how its coordinates change over the triangle, so no tangents are needed.
fn bent(in: SurfacePoint, normal: vec3f) -> vec3f {
    let map = (textureSample(normal_image, image_sampler, in.uv).xyz * 2.0 - 1.0) * vec3f(in.finish.zz, 1.0);
    let across = cross(dpdy(in.position), normal);
    let down = cross(normal, dpdx(in.position));
    let winding = sign(dot(across, dpdx(in.position)));
    let along_u = (across * dpdx(in.uv.x) + down * dpdy(in.uv.x)) * winding;
    let along_v = (across * dpdx(in.uv.y) + down * dpdy(in.uv.y)) * winding;
    let scale = inverseSqrt(max(max(dot(along_u, along_u), dot(along_v, along_v)), 1e-30));
    // glTF's green points up the image, and its v runs down.
    return normalize((along_u * map.x - along_v * map.y) * scale + normal * max(map.z, 0.01));
}

// The surroundings, blurred: lit floor below, and above it the sky or a dim ceiling.
fn surroundings(direction: vec3f, around: vec4f, roughness: f32) -> vec3f {
    let above = smoothstep(-roughness, roughness, direction.y);
    let horizon = exp(-abs(direction.y - 0.15) * 3.0 / (roughness + 0.2));
    let bounced = around.rgb * (mix(1.7, 0.6, above) + 1.5 * horizon);
    return bounced + night_light(direction) * (mix(0.5, 1.0 + 0.5 * around.a, above) + 1.5 * horizon);
}

// `pow` costs a logarithm and an exponential.
fn squared(value: f32) -> f32 {
    return value * value;
}

fn shade(in: SurfacePoint, front: bool) -> vec4f {
    let true_normal = normalize(in.normal) * select(-1.0, 1.0, front) * in.highlight.w;
    var base = in.colour;
    var glow = in.glow.rgb;
    var normal = true_normal;
    // Occlusion, roughness and metallic, as glTF packs them.
    var finish = vec3f(1.0);
    if HAS_COLOUR {
        base *= textureSample(colour_image, image_sampler, in.uv);
    }
    if HAS_GLOW {
        glow *= textureSample(glow_image, image_sampler, in.uv).rgb;
    }
    if HAS_NORMAL {
        normal = bent(in, true_normal);
    }
    if HAS_FINISH {
        finish = textureSample(finish_image, image_sampler, in.uv).rgb;
    }
    let nearby_lamps = lamps_at(in.position);
    // A software GPU shades even what has failed the depth test, but fetches only zeros for it.
    if nearby_lamps == 0u {
        return base;
    }
    let metallic = in.finish.x * finish.b;
    let roughness = clamp(in.finish.y * finish.g, 0.25, 1.0);
    let distance = distance(in.eye.xyz, in.position);
    let at = Patch(
        true_normal,
        normal,
        (in.eye.xyz - in.position) / distance,
        // Metal keeps a little, so that one that is lit looks lit from every side, as it is to guards.
        base.rgb * (1.0 - 0.65 * metallic),
        mix(vec3f(0.04), base.rgb, metallic),
        squared(squared(roughness)),
    );
    let facing = saturate(dot(normal, at.to_eye));
    let around = indirect_light(in.position + true_normal * 0.4 * lighting.lattice_spacing);
    var ambient = night_light(normal);
    var open = mix(1.0, finish.r, in.finish.w);
    // Hands and figures show only the light that guards reckon with, so that they never mislead.
    if in.is_scenery != 0u {
        // Most bounced light comes up from floors.
        ambient = ambient * mix(0.9, 1.15, around.a) + around.rgb * (0.6 - 0.3 * normal.y);
        open *= unoccluded(in.position, true_normal);
    }
    let gloss = max(1.0 - roughness, metallic);
    let fresnel = mix(at.specular * gloss, vec3f(1.0 - roughness), squared(squared(1.0 - facing)) * (1.0 - facing));
    let mirrored = fresnel * surroundings(reflect(-at.to_eye, normal), around, roughness);
    let outline = in.highlight.rgb * (0.15 + squared(1.0 - facing));
    let colour = direct_light(nearby_lamps, in.position, at) * mix(0.55, 1.0, open)
        + (at.diffuse * ambient + mirrored) * open
        + (at.diffuse + 0.6 * at.specular * squared(squared(squared(facing)))) * in.glow.w * facing + glow + outline;
    return vec4f(dither(as_seen(colour, distance), in.clip.xy), base.a);
}

@fragment
fn opaque_fragment(in: SurfacePoint, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    return vec4f(shade(in, front).rgb, 1.0);
}

// A `SurfacePoint`, less all that is the same for whatever has never moved.
struct SceneryPoint {
    @builtin(position) clip: vec4f,
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) colour: vec3f,
    @location(4) @interpolate(flat) eye: vec3f,
    @location(5) @interpolate(flat) glow: vec3f,
    @location(6) @interpolate(flat) finish: vec4f,
}

@vertex
fn scenery_vertex(
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) colour: vec4f,
    @location(13) number: u32,
    which: WhichEye,
) -> SceneryPoint {
    let eye = eye_index(which);
    let material = materials[number];
    let clip = frame.eyes[eye].clip_from_world * vec4f(position, 1.0);
    return SceneryPoint(clip, position, normal, uv, colour.rgb * material.colour.rgb, eye_position(eye), material.glow, material.finish);
}

@fragment
fn scenery_fragment(in: SceneryPoint, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    let unlit = vec4f(0.0, 0.0, 0.0, 1.0);
    let point = SurfacePoint(in.clip, in.position, in.normal, in.uv, vec4f(in.colour, 1.0), vec4f(in.eye, 0.0), vec4f(in.glow, 0.0), unlit, in.finish, 1u);
    return vec4f(shade(point, front).rgb, 1.0);
}

@fragment
fn cut_fragment(in: SurfacePoint, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    let colour = shade(in, front);
    if colour.a < in.eye.w {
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
fn outline_fragment(in: SurfacePoint) -> @location(0) vec4f {
    let grazing = 1.0 - abs(dot(normalize(in.normal), normalize(in.eye.xyz - in.position)));
    let colour = in.highlight.rgb * (0.08 + 0.6 * grazing * grazing);
    return vec4f(colour, max(colour.r, max(colour.g, colour.b)));
}

// Light with no body: brightest at its outline, and in bands that are too fine to see from afar.
@fragment
fn hologram_fragment(in: SurfacePoint, @builtin(front_facing) front: bool) -> @location(0) vec4f {
    let grazing = 1.0 - abs(dot(normalize(in.normal), normalize(in.eye.xyz - in.position)));
    let band = in.position.y * 420.0;
    let bands = 1.0 + 0.4 * sin(band) * saturate(1.0 - fwidth(band) / 2.5);
    if front != (in.highlight.w > 0.0) {
        discard;
    }
    let colour = in.highlight.rgb * (0.16 + 0.9 * grazing * grazing) * bands;
    return vec4f(colour, saturate(1.5 * max(colour.r, max(colour.g, colour.b))));
}
