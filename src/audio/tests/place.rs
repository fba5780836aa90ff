//! Direction, distance, walls and rooms.

use std::f32::consts::PI;

use super::*;
use crate::audio::offline::{Recording, Rig, all_up, cues_only, render};
use crate::math::Pose;

/// A rig in which a shot is `signal`.
fn rig(signal: StaticSoundData, soundscape: Soundscape) -> Rig {
    let mut rig = Rig::replacing([(Sound::Shot, signal)], &cues_only());
    rig.settle(soundscape);
    rig
}

fn hiss(cue: Cue) -> Recording {
    rig(noise(1.0), OUTDOORS).listen(&[cue], 0.4)
}

#[test]
fn the_nearer_ear_hears_first_and_louder_at_any_sample_rate() {
    for sample_rate in [44_100, 48_000, 96_000] {
        let mut rig = rig(noise(1.0), OUTDOORS);
        rig.set_sample_rate(sample_rate);
        let heard = rig.listen(&[shot(LEFT)], 0.2);
        assert_within(heard.left_leads_milliseconds(), 0.6..0.75);
        assert_within(heard.left_louder_decibels(), 12.0..22.0);
    }
    let ahead = hiss(shot(AHEAD));
    assert_within(ahead.left_leads_milliseconds(), -0.01..0.01);
    assert_within(ahead.left_louder_decibels(), -0.2..0.2);
    assert_within(hiss(shot(AHEAD - LEFT)).left_leads_milliseconds(), -0.45..-0.33);
}

#[test]
fn a_real_shot_has_a_side_even_in_an_echoing_room() {
    let heard = render(Pose::IDENTITY, WAREHOUSE, &[shot(LEFT)], 0.3);
    assert_within(heard.left_leads_milliseconds(), 0.6..0.9);
    assert_within(heard.left_louder_decibels(), 4.0..16.0);
}

#[test]
fn turning_the_head_moves_a_sound_that_is_already_playing() {
    let mut rig = rig(noise(1.0), OUTDOORS);
    assert_within(rig.listen(&[shot(LEFT)], 0.2).left_leads_milliseconds(), 0.6..0.75);
    rig.head = Pose::turned(Vec3::ZERO, PI);
    let turned = rig.listen(&[], 0.3).after(0.08);
    assert_within(turned.left_leads_milliseconds(), -0.75..-0.6);
    assert_within(turned.left_louder_decibels(), -22.0..-12.0);
}

#[test]
fn snap_turns_make_no_clicks() {
    let mut rig = rig(tone(400.0), OUTDOORS);
    let mut heard = rig.listen(&[shot(LEFT)], 0.3).after(0.25);
    let steady = sharpest_bend(&heard);
    for turn in 1..=10 {
        rig.head = Pose::turned(Vec3::ZERO, 2.5 * turn as f32);
        heard = heard.then(rig.listen(&[], 0.05));
    }
    assert_within(sharpest_bend(&heard) / steady, 1.0..2.0);
}

fn sharpest_bend(recording: &Recording) -> f32 {
    let bend = |run: &[[f32; 2]]| (run[0][0] - 2.0 * run[1][0] + run[2][0]).abs();
    recording.samples.windows(3).map(bend).fold(0.0, f32::max)
}

#[test]
fn from_behind_a_sound_is_duller_and_a_little_quieter() {
    let [front, back] = [AHEAD, -AHEAD].map(|at| hiss(shot(at)));
    assert_within(front.brightness_decibels() - back.brightness_decibels(), 3.5..8.0);
    assert_within(front.decibels_at(300.0) - back.decibels_at(300.0), 1.0..3.0);
}

#[test]
fn from_above_a_sound_is_brighter_and_from_below_duller() {
    let [above, level, below] =
        [Vec3::Y * 3.0, AHEAD, Vec3::Y * -3.0].map(|at| hiss(shot(at)).brightness_decibels());
    assert_within(above - level, 2.0..6.0);
    assert_within(below - level, -8.0..-2.0);
}

#[test]
fn distance_takes_level_and_treble_but_leaves_a_sound_audible() {
    let [near, yard, far, gone] =
        [1.5, 12.0, 40.0, 100.0].map(|metres| hiss(shot(Vec3::NEG_Z * metres)));
    assert_within(yard.decibels_at(300.0) - near.decibels_at(300.0), -14.0..-11.0);
    assert_within(far.decibels_at(300.0) - near.decibels_at(300.0), -22.0..-18.0);
    assert_within(far.brightness_decibels() - near.brightness_decibels(), -9.0..-3.0);
    assert_eq!(gone.peak(), 0.0);
}

#[test]
fn a_shut_door_takes_level_and_most_of_the_treble_and_a_wall_more() {
    let [clear, door, wall] = [0.0, 0.5, 1.0].map(|muffle| hiss(Cue { muffle, ..shot(AHEAD) }));
    assert_within(door.decibels_at(300.0) - clear.decibels_at(300.0), -10.0..-6.0);
    assert_within(door.brightness_decibels() - clear.brightness_decibels(), -40.0..-20.0);
    assert_within(wall.decibels() - door.decibels(), -16.0..-8.0);
}

#[test]
fn a_big_room_rings_longer_than_a_small_one_and_the_open_air_least() {
    let room = |room_metres| Soundscape { room_metres, ..WAREHOUSE };
    let [open, vent, office, warehouse] =
        [OUTDOORS, room(1.0), room(3.0), room(10.0)].map(|soundscape| {
            rig(noise(0.01), soundscape).listen(&[shot(AHEAD)], 1.5).ringing_seconds()
        });
    assert_within(open, 0.0..0.7 * vent);
    assert_within(office, 1.4 * vent..0.4);
    assert_within(warehouse, 2.5 * office..1.2);
}

#[test]
fn a_far_sound_is_more_echo_than_a_near_one() {
    let [near, far] = [2.0, 20.0].map(|metres| {
        let mut rig = rig(noise(0.01), WAREHOUSE);
        let direct = rig.listen(&[shot(Vec3::NEG_Z * metres)], 0.01);
        rig.listen(&[], 0.5).decibels() - direct.decibels()
    });
    assert_within(far - near, 6.0..12.0);
}

/// The ear picks a sound out by the band in which it stands highest above the rest.
#[test]
fn a_step_across_a_yard_and_a_distant_shot_stand_out_from_music_and_ambience() {
    let calm = Soundscape { mood: Mood::Calm, ..OUTDOORS };
    let mut rig = Rig::new(&all_up());
    rig.settle(calm);
    let background = rig.listen(&[], 3.0);
    for (sound, metres) in [(Sound::GuardStep1, 12.0), (Sound::GuardShot, 40.0)] {
        let cue = Cue::new(sound, Some(Vec3::NEG_Z * metres));
        let heard = render(Pose::IDENTITY, calm, &[cue], 0.1);
        let margins = [125.0, 250.0, 500.0, 1_000.0, 2_000.0, 4_000.0]
            .map(|hertz| heard.decibels_at(hertz) - background.decibels_at(hertz));
        assert!(margins.iter().any(|&margin| margin > 6.0), "{sound:?}: {margins:?}");
    }
}
