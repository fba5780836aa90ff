// Goes before the other shaders when a pass draws one eye. That eye is first in the frame's list.

struct WhichEye {
    @builtin(instance_index) unused: u32,
}

fn eye_index(which: WhichEye) -> u32 {
    return 0u;
}
