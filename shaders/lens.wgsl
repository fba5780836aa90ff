// What a headset's lens never shows. It goes first and nearest, so that nothing is shaded there.

@vertex
fn hidden_vertex(@location(0) corners: vec4f, which: WhichEye) -> @builtin(position) vec4f {
    let eye = eye_index(which);
    let edges = frame.eyes[eye].tangents;
    let corner = select(corners.xy, corners.zw, eye == 1u);
    return vec4f((corner - edges.xz) / (edges.yw - edges.xz) * 2.0 - 1.0, 1.0, 1.0);
}

@fragment
fn hidden_fragment() -> @location(0) vec4f {
    return vec4f(0.0, 0.0, 0.0, 1.0);
}
