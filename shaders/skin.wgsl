// Moves a vertex by its bones. The shader that this goes with declares `bones`.

fn skinned(world_from_model: mat4x4f, first_bone: i32, own_bones: vec4u, weights: vec4f) -> mat4x4f {
    if first_bone < 0 {
        return world_from_model;
    }
    let bone = own_bones + u32(first_bone);
    // Rounded to bytes, they no longer add up to one.
    let weight = weights / dot(weights, vec4f(1.0));
    return world_from_model * (bones[bone.x] * weight.x + bones[bone.y] * weight.y + bones[bone.z] * weight.z + bones[bone.w] * weight.w);
}
