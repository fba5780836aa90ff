use glam::Vec2;

use super::*;
use crate::audio::offline;
use crate::content::level::{ItemKind, Level, Rounds};
use crate::game::event::EventKind;
use crate::input::channels::quantise;
use crate::math::Side::{Left, Right};
use crate::scene::{Mood, Presence, Sound};
use crate::testing::*;

const SHELF: [f32; 3] = [0.2, 1.3, -0.4];

fn view_of(actor: &Actor, display: Display) -> View {
    let mut view = View::new(&actor.game, display, Legend::default());
    for _ in 0..2 {
        view.compose(&actor.game, Moment::of_step(&quantise(&actor.frame), 1.0));
    }
    view
}

fn drawn(view: &View, piece: Piece) -> Vec<Vec3> {
    let instances = view.scene.instances.iter().filter(|instance| instance.part == piece.into());
    instances.map(|instance| instance.world_from_model.w_axis.truncate()).collect()
}

fn armed(level: Level, rounds: Rounds) -> Actor {
    let mut actor = Actor::new(level.item(ItemKind::Revolver(rounds), SHELF));
    actor.take(Right, SHELF);
    actor
}

#[test]
fn the_shot_follows_the_preview_exactly() {
    let mut actor = armed(Level::yard().wall(MIRROR, 5.0, 0.1, 3.0), Rounds::Ricochet);
    actor.aim(Right, [1.0, -0.1, -1.0]);
    let preview: Vec<_> = view_of(&actor, Display::Headset)
        .scene
        .glows
        .into_iter()
        .filter(|glow| glow.from != glow.to)
        .collect();
    actor.fire(Right);
    let [EventKind::Shot { paths, .. }] = actor.all("shot")[..] else { panic!() };
    assert_eq!((preview.len(), paths[0].len()), (2, 3));
    for (glow, [from, to]) in preview.iter().zip(paths[0].array_windows()) {
        assert_near(glow.from, *from, 1e-3);
        assert_near(glow.to, *to, 1e-3);
    }
}

#[test]
fn each_chamber_shows_as_loaded_spent_or_empty_and_the_cylinder_swings_left() {
    let mut actor = armed(Level::yard(), Rounds::Plain);
    (0..2).for_each(|_| actor.fire(Right));
    let rounds =
        |view: &View| [Piece::RoundPlain, Piece::RoundSpent].map(|piece| drawn(view, piece).len());
    let shut = view_of(&actor, Display::Headset);
    actor.tap(|frame, is_down| frame.reload = is_down);
    let open = view_of(&actor, Display::Headset);
    assert_eq!((rounds(&shut), rounds(&open)), ([4, 2], [4, 0]));
    assert!(
        drawn(&open, Piece::RevolverCylinder)[0].x
            < drawn(&shut, Piece::RevolverCylinder)[0].x - 0.03
    );
}

#[test]
fn a_held_thing_is_drawn_from_a_pose_newer_than_the_last_step() {
    let mut actor = armed(Level::yard(), Rounds::Plain);
    actor.hand(Right).position.x += 0.05;
    assert_near(
        drawn(&view_of(&actor, Display::Headset), Piece::RevolverFrame)[0],
        [0.25, 1.3, -0.4],
        1e-4,
    );
}

#[test]
fn the_teleport_marker_lies_on_the_surface_and_differs_in_shape_when_refused() {
    let marker = |level: Level| {
        let mut actor = Actor::new(level);
        actor.frame.hands.right.teleport = true;
        actor.wait(0.1);
        let glows = view_of(&actor, Display::Headset).scene.glows;
        glows
            .iter()
            .filter(|glow| (glow.from.y - 0.02).abs() < 1e-4 && (glow.to.y - 0.02).abs() < 1e-4)
            .count()
    };
    let plain_floor = Level::void().block(PLAIN, [-20.0, -1.0, -20.0], [20.0, 0.0, 20.0]);
    assert_eq!((marker(Level::yard()), marker(plain_floor)), (32, 2));
}

#[test]
fn a_vignette_covers_artificial_motion_in_a_headset_and_not_real_motion() {
    let vignette = |display, act: fn(&mut Actor)| {
        let mut actor = Actor::new(Level::yard());
        let mut view = view_of(&actor, display);
        for _ in 0..30 {
            act(&mut actor);
            view.compose(&actor.game, Moment::of_step(actor.inputs.last().unwrap(), 1.0 / 90.0));
        }
        view.scene.vignette
    };
    let by_stick: fn(&mut Actor) = |actor| actor.over(1.0 / 90.0, |frame, _| frame.walk = Vec2::Y);
    assert_eq!(
        [vignette(Display::Headset, by_stick), vignette(Display::Monitor, by_stick)],
        [0.6, 0.0]
    );
    assert_eq!(vignette(Display::Headset, |actor| actor.step([0.02, 0.0, 0.0], 1.0 / 90.0)), 0.0);
}

#[test]
fn a_shot_is_heard_where_it_starts_turns_and_lands_and_is_felt_in_its_hand() {
    let mut actor = armed(Level::yard().wall(MIRROR, 5.0, 0.1, 3.0), Rounds::Ricochet);
    actor.aim(Right, [1.0, -0.1, -1.0]);
    actor.events.clear();
    actor.fire(Right);
    let mut view = view_of(&actor, Display::Headset);
    view.after_step(&actor.game, &actor.events);
    let [EventKind::Shot { paths, .. }] = actor.all("shot")[..] else { panic!() };
    let expected: Vec<_> = [Sound::Beam, Sound::Ricochet, Sound::BulletHit]
        .into_iter()
        .zip(paths[0].iter().copied().map(Some))
        .collect();
    view.cues.retain(|cue| cue.sound != Sound::DroneWhirr);
    assert_eq!(view.cues.iter().map(|cue| (cue.sound, cue.at)).collect::<Vec<_>>(), expected);
    assert_eq!(view.pulses.iter().map(|pulse| pulse.side).collect::<Vec<_>>(), [Right]);
}

#[test]
fn recoil_kicks_a_monitors_view_and_returns_it_and_never_moves_a_headsets() {
    let mut actor = armed(Level::yard(), Rounds::Plain);
    actor.fire(Right);
    let pitches = [Display::Monitor, Display::Headset].map(|display| {
        let mut view = view_of(&actor, display);
        view.after_step(&actor.game, &actor.events);
        [0.01, 0.5].map(|seconds| {
            view.compose(&actor.game, Moment::of_step(&quantise(&actor.frame), seconds));
            view.scene.head.forward().y
        })
    });
    assert!(pitches[0][0] > 0.02 && pitches[0][1] == 0.0 && pitches[1] == [0.0; 2], "{pitches:?}");
}

#[test]
fn a_dashs_trail_outlasts_it_and_fades_by_itself() {
    let mut actor = Actor::new(Level::yard());
    actor.tap(|frame, is_down| frame.dash = is_down);
    let mut view = view_of(&actor, Display::Headset);
    view.after_step(&actor.game, &actor.events);
    let alphas = [0.5, 0.6, 0.1].map(|seconds| {
        view.compose(&actor.game, Moment::of_step(&quantise(&actor.frame), seconds));
        view.scene.glows.iter().map(|glow| glow.alpha).fold(0.0, f32::max)
    });
    assert_eq!(alphas, [1.0, 0.5, 0.0]);
}

#[test]
fn sonar_shows_a_guard_and_its_field_of_view_through_a_wall_for_a_while() {
    let mut actor =
        Actor::new(Level::court().wall(PLAIN, 3.0, 0.2, 3.0).guard("Guard", [0.0, 0.0, -8.0], 0.0));
    let shown = |actor: &Actor| {
        let scene = view_of(actor, Display::Headset).scene;
        (
            scene.instances.iter().any(|instance| instance.presence == Presence::Outline),
            scene.glows_on_top.len() > 20,
        )
    };
    assert_eq!(shown(&actor), (false, false));
    actor.order("Drone", "Sonar");
    for (seconds, is_shown) in [(1.0, true), (9.0, true), (2.5, false)] {
        actor.wait(seconds);
        assert_eq!(shown(&actor), (is_shown, is_shown));
    }
}

/// What the player makes of a shot at `source`.
fn heard(actor: &Actor, source: [f32; 3]) -> (Cue, Soundscape) {
    let (mut ears, mut cue) =
        (Ears::new(&actor.game), Cue::new(Sound::GuardShot, Some(source.into())));
    ears.after_step(&actor.game, actor.game.state.players[0].head().position);
    ears.receive(&mut cue, &actor.game);
    (cue, ears.soundscape)
}

#[test]
fn a_sound_behind_a_door_is_quieter_and_duller_until_the_door_is_opened() {
    let mut actor = Actor::new(Level::court().wall_with_door(0.55, [-0.6, 0.5], false));
    let through_the_door = |actor: &Actor| {
        let (cue, soundscape) = heard(actor, [0.0, 1.5, -5.0]);
        let sound = offline::render(actor.game.state.players[0].head(), soundscape, &[cue], 1.0);
        [sound.decibels(), sound.brightness_decibels()]
    };
    let shut = through_the_door(&actor);
    actor.reach(Left, [0.0, 1.1, -0.55]);
    actor.fire(Left);
    actor.wait(1.0);
    let open = through_the_door(&actor);
    assert!(shut[0] < open[0] - 5.0 && shut[1] < open[1] - 10.0, "{shut:?} {open:?}");
}

#[test]
fn a_sound_behind_a_wall_comes_from_the_gap_that_guards_would_hear_through() {
    let hall = |level: Level| Actor::new(level.guard("Guard", [10.0, 0.0, -20.0], 0.0).at_night());
    let (round, _) = heard(&hall(Level::court().wall_with_gap(2.0, [3.0, 4.5])), [0.0, 1.5, -5.0]);
    let way = round.at.unwrap();
    assert!(way.x > -way.z && way.length() > 7.0 && round.muffle < 0.2, "{round:?}");
    let (through, _) =
        heard(&hall(Level::court().wall_with_gap(2.0, [3.0, 3.01])), [0.0, 1.5, -5.0]);
    assert_eq!((through.at, through.muffle), (Some(Vec3::new(0.0, 1.5, -5.0)), 1.0));
}

#[test]
fn the_way_that_a_sound_comes_round_keeps_up_with_a_player_who_walks() {
    let hall =
        Level::court().wall_with_gap(2.0, [3.0, 4.5]).guard("Guard", [10.0, 0.0, -20.0], 0.0);
    let game = Actor::new(hall.at_night()).game;
    let heard_after = |places: &[f32]| {
        let mut ears = Ears::new(&game);
        places.iter().for_each(|&x| ears.after_step(&game, Vec3::new(x, 1.6, 0.0)));
        let mut cue = Cue::new(Sound::GuardShot, Some(Vec3::new(0.0, 1.5, -5.0)));
        ears.receive(&mut cue, &game);
        cue.at
    };
    let walk: Vec<_> = (0..130).map(|step| (-4.0 + 0.05 * step as f32).min(0.0)).collect();
    assert_eq!(heard_after(&walk), heard_after(&[0.0]));
    assert_ne!(heard_after(&walk), heard_after(&[-4.0]));
}

#[test]
fn the_soundscape_knows_a_roof_from_the_sky_and_follows_the_guards() {
    let soundscape = |actor: &Actor| heard(actor, [0.0; 3]).1;
    let roofed =
        soundscape(&Actor::new(Level::court().block(PLAIN, [-9.0, 3.0, -9.0], [9.0, 3.2, 6.0])));
    let mut actor = Actor::new(Level::court().guard("Guard", [0.0, 0.0, -8.0], 180.0));
    let open = soundscape(&actor);
    assert_eq!((roofed.openness, open.openness, open.mood), (0.0, 1.0, Mood::Calm));
    assert!(roofed.room_metres + 5.0 < open.room_metres);
    actor.wait(2.0);
    assert_eq!(soundscape(&actor).mood, Mood::Combat);
}

#[test]
fn however_fast_the_shooting_the_room_flashes_at_most_three_times_a_second_and_each_shot_leaves_a_mark()
 {
    let mut actor = armed(Level::yard().wall(PLAIN, 5.0, 0.1, 3.0), Rounds::Plain);
    actor.fire(Right);
    let shot: Vec<_> = actor
        .events
        .iter()
        .filter(|event| matches!(event.kind, EventKind::Shot { .. }))
        .cloned()
        .collect();
    let mut view = view_of(&actor, Display::Headset);
    let is_lit = |step: usize| {
        view.after_step(&actor.game, if step.is_multiple_of(10) { &shot } else { &[] });
        view.compose(&actor.game, Moment::of_step(&quantise(&actor.frame), STEP_SECONDS));
        view.scene.flash.is_some()
    };
    let lit: Vec<_> = (0..270).map(is_lit).collect();
    let flashes =
        |second: &[bool]| second.array_windows().filter(|pair| **pair == [false, true]).count();
    assert_eq!(lit.windows(91).map(flashes).max(), Some(3));
    let marks = view
        .scene
        .blots
        .iter()
        .filter(|blot| blot.normal == Vec3::Z && (blot.middle.z + 5.0).abs() < 0.02);
    assert_eq!(marks.count(), 27);
}

#[test]
fn a_ghost_runs_its_course_and_fades_at_the_eyes() {
    let watch = |actor: &Actor, mut view: View| {
        let (mut game, mut events) = (actor.game.rewound(), Vec::new());
        let figures = actor.inputs.iter().map(|frame| {
            game.step(frame, &mut events);
            view.after_step(&game, &[]);
            view.compose(&game, Moment::of_step(frame, STEP_SECONDS));
            let mut instances = view.scene.instances.iter();
            let suit = instances.find(|instance| instance.presence == Presence::Hologram);
            suit.map(|suit| suit.world_from_model.w_axis.truncate())
        });
        (figures.collect::<Vec<_>>(), view.story)
    };
    let (mut best, mut idle) = (Actor::new(Level::yard()), Actor::new(Level::yard()));
    best.walk([0.0, 1.0], 2.0);
    idle.wait(2.5);
    let view = || View::new(&idle.game, Display::Headset, Legend::default());
    let (_, story) = watch(&best, view());
    let mut haunted = view();
    haunted.set_ghost(Some(Ghost::of(&story)));
    let (shown, _) = watch(&idle, haunted);
    assert_eq!((shown[5], shown[220]), (None, None));
    assert!(shown[135].unwrap().distance(best.heads[135].with_y(0.0)) < 0.05);
}
