//! The controllers that have built-in bindings, and the inputs that OpenXR gives each.

use crate::math::Side;

pub struct Profile {
    /// Of its file in `xr-config`.
    pub path: &'static str,
    pub text: &'static str,
    /// Inputs on both hands, on the left alone and on the right alone, with spaces between.
    inputs: [&'static str; 3],
}

macro_rules! profile {
    ($file:literal, $both:expr, $left:expr, $right:expr) => {
        Profile {
            path: concat!("xr-config/", $file),
            text: include_str!(concat!("../../../xr-config/", $file)),
            inputs: [$both, $left, $right],
        }
    };
}

pub const PROFILES: [Profile; 8] = [
    profile!(
        "htc_vive.toml",
        "squeeze/click menu/click trigger/click trigger/value trackpad trackpad/click \
         trackpad/touch",
        "",
        ""
    ),
    profile!(
        "valve_index.toml",
        "a/click a/touch b/click b/touch squeeze/value squeeze/force trigger/click trigger/value \
         trigger/touch thumbstick thumbstick/click thumbstick/touch trackpad trackpad/force trackpad/touch",
        "",
        ""
    ),
    profile!(
        "oculus_touch.toml",
        "squeeze/value trigger/value trigger/touch thumbstick thumbstick/click thumbstick/touch \
         thumbrest/touch",
        "x/click x/touch y/click y/touch menu/click",
        "a/click a/touch b/click b/touch"
    ),
    profile!(
        "microsoft_motion.toml",
        "menu/click squeeze/click trigger/value thumbstick thumbstick/click trackpad \
         trackpad/click trackpad/touch",
        "",
        ""
    ),
    profile!(
        "htc_vive_cosmos.toml",
        "shoulder/click squeeze/click trigger/click trigger/value thumbstick thumbstick/click \
         thumbstick/touch",
        "x/click y/click menu/click",
        "a/click b/click"
    ),
    profile!(
        "htc_vive_focus3.toml",
        "squeeze/click squeeze/touch squeeze/value trigger/click trigger/touch trigger/value \
         thumbstick thumbstick/click thumbstick/touch thumbrest/touch",
        "x/click y/click menu/click",
        "a/click b/click"
    ),
    profile!(
        "hp_mixed_reality.toml",
        "menu/click squeeze/value trigger/value thumbstick thumbstick/click",
        "x/click y/click",
        "a/click b/click"
    ),
    profile!("khr_simple.toml", "select/click menu/click", "", ""),
];

impl Profile {
    pub fn inputs(&self, side: Side) -> impl Iterator<Item = &'static str> {
        let [both, left, right] = self.inputs;
        both.split_whitespace()
            .chain(if side == Side::Left { left } else { right }.split_whitespace())
    }
}
