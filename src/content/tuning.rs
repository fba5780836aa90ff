//! The numbers of the game. `assets/tuning.toml` holds their values and units.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::settings::keyed::Keyed;

/// Declares each section's struct, and `Tuning` as the struct of them all.
macro_rules! sections {
    ($($section:ident: $Section:ident { $($key:ident: $type:ty),+ $(,)? })+) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Tuning {
            $(pub $section: $Section,)+
        }

        $(
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
            #[serde(deny_unknown_fields)]
            pub struct $Section {
                $(pub $key: $type,)+
            }
        )+
    };
}

sections! {
    walk: Walk {
        speed: f32, dead_zone: f32, radius: f32, step_height: f32, steepest_slope: f32,
        lean: f32, air_control: f32, crouch_height: f32, stride: f32,
    }
    turn: Turn { snap_angle: f32, smooth_speed: f32 }
    climb: Climb {
        reach: f32, least_drop: f32, break_distance: f32, fastest_fling: f32, mantle_seconds: f32,
    }
    jump: Jump {
        each_hand_speed: f32, weakest_stroke: f32, strongest_stroke: f32, weakest_take_off: f32,
        strongest_take_off: f32, button_take_off: f32, boost: f32,
    }
    teleport: Teleport {
        speed: f32, tilt: f32, segment_seconds: f32, most_segments: u32, steepest_slope: f32,
        height_range: f32, reserve: f32, shift_seconds: f32,
    }
    hands: Hands {
        reach: f32, pull_range: f32, pull_angle: f32, stow_reach: f32, return_seconds: f32,
        regrip_seconds: f32, thrown_damage: f32,
    }
    revolver: Revolver {
        damage: f32, head_damage: f32, range: f32, bounces: u32, spread_distance: f32, spread_radius: f32,
        load_reach: f32, flick_acceleration: f32, flick_roll: f32,
    }
    health: Health { full: f32, heal_delay: f32, heal_rate: f32, safe_fall: f32, fall_damage: f32 }
    bomb: Bomb { reach: f32, arm_seconds: f32, exit_radius: f32 }
    gate: Gate { speed: f32 }
    door: Door { speed: f32, widest: f32 }
    dash: Dash { distance: f32, seconds: f32, cooldown: f32, thickest: f32, deepest_drop: f32 }
    shotgun: Shotgun { pellets: u32, damage: f32, spread_distance: f32, spread_radius: f32 }
    launcher: Launcher {
        speed: f32, noise_seconds: f32, emp_radius: f32, emp_seconds: f32, daze_seconds: f32,
        smoke_radius: f32, smoke_seconds: f32,
    }
    swipe: Swipe { length: f32, speed: f32 }
    drone: Drone {
        speed: f32, battery: f32, recharge: f32, range: f32, hack_range: f32, hack_seconds: f32,
        barrier_radius: f32, barrier_seconds: f32, sonar_range: f32, sonar_seconds: f32,
        distract_seconds: f32, mirror_seconds: f32, watched_seconds: f32, down_seconds: f32,
        gaze_seconds: f32, mark_seconds: f32, act_seconds: f32, decoy_seconds: f32,
    }
    cost: Cost {
        supply: f32, ricochet: f32, hack: f32, barrier: f32, sonar: f32, distract: f32, mirror: f32,
        decoy: f32,
    }
    knife: Knife { speed: f32, damage: f32 }
    sight: Sight {
        field: f32, centre: f32, lit_range: f32, dark_range: f32, full_lux: f32, seconds: f32,
        still: f32, crouched: f32, edgy: f32,
    }
    hearing: Hearing {
        sneak: f32, step: f32, landing: f32, teleport: f32, thrown: f32, snap: f32, shot: f32,
        beam_muzzle: f32, beam_passing: f32, beam_landing: f32, breaking: f32, shout: f32,
        dash: f32, launch: f32, noisemaker: f32, wall: f32, door: f32,
    }
    guard: Guard {
        health: f32, walk_speed: f32, search_speed: f32, run_speed: f32, curious_seconds: f32,
        searching_seconds: f32, combat_seconds: f32, search_radius: f32, alarm_seconds: f32,
    }
    carbine: Carbine {
        damage: f32, settle_seconds: f32, warning_seconds: f32, rest_seconds: f32,
        turn_seconds: f32, first_spread: f32, settled_spread: f32,
    }
    camera: Camera { field: f32, lit_range: f32, seconds: f32, sweep_speed: f32 }
    revive: Revive { reach: f32, seconds: f32, health: f32 }
    marker: Marker { seconds: f32 }
    versus: Versus {
        rounds_to_win: u32, round_seconds: f32, break_seconds: f32, defuse_reach: f32,
        defuse_seconds: f32,
    }
    easy: Easy { sight: f32, hearing: f32, damage: f32, aim: f32 }
    hard: Hard { sight: f32, hearing: f32, damage: f32, aim: f32 }
}

impl Default for Tuning {
    fn default() -> Self {
        toml::from_str(include_str!("../../assets/tuning.toml"))
            .expect("the built-in tuning parses")
    }
}

impl Keyed for Tuning {
    fn range(key: &str) -> RangeInclusive<f32> {
        match key {
            "walk.radius" => 0.12..=0.5,
            "walk.step_height" | "teleport.segment_seconds" => 0.01..=1.0,
            "walk.steepest_slope" | "teleport.steepest_slope" | "hands.pull_angle" => 0.0..=80.0,
            "walk.speed" | "teleport.speed" | "climb.fastest_fling" => 0.1..=30.0,
            "walk.stride" | "climb.mantle_seconds" | "teleport.shift_seconds" => 0.01..=10.0,
            "revolver.spread_distance" | "health.full" | "bomb.arm_seconds" => 0.01..=1000.0,
            "sight.full_lux"
            | "sight.seconds"
            | "camera.seconds"
            | "guard.health"
            | "carbine.settle_seconds" => 0.01..=1000.0,
            "guard.walk_speed" | "guard.search_speed" | "guard.run_speed" => 0.5..=10.0,
            "sight.field" | "sight.centre" | "camera.field" | "door.widest" => 1.0..=179.0,
            "dash.seconds" | "dash.distance" | "shotgun.spread_distance" | "launcher.speed" => {
                0.05..=50.0
            }
            "swipe.length" | "swipe.speed" | "drone.speed" | "drone.watched_seconds" => 0.1..=10.0,
            "revive.health" | "versus.rounds_to_win" | "versus.round_seconds" => 1.0..=1000.0,
            "drone.act_seconds" => 1.0..=60.0,
            "door.speed" => 30.0..=1000.0,
            _ => 0.0..=1000.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_default_is_in_range_and_survives_being_written_out() {
        let mut tuning = Tuning::default();
        for (key, typed) in Tuning::default().entries() {
            tuning.set(&key, &typed).unwrap();
        }
        assert_eq!(tuning, Tuning::default());
    }
}
