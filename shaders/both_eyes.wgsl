// Goes before the other shaders when one pass draws both eyes.

struct WhichEye {
    @builtin(view_index) index: u32,
}

fn eye_index(which: WhichEye) -> u32 {
    return which.index;
}
