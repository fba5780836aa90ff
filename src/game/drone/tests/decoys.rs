use super::*;
use crate::content::level::ItemKind;
use crate::game::guards::Guard;
use crate::game::guards::mind::Alertness;
use crate::game::likeness::Likeness;
use crate::math::plan_distance;

const POST: [f32; 3] = [-11.0, 0.0, -10.0];
const SPOT: [f32; 3] = [0.0, 0.0, -10.0];

/// A wall hides the spawn from a guard, who may look along it to the spot.
fn round_a_corner(degrees: f32) -> Level {
    Level::court().block(PLAIN, [-14.0, 0.0, -5.2], [-1.0, 3.0, -5.0]).guard("Guard", POST, degrees)
}

impl Actor {
    fn send_decoy(&mut self, to: [f32; 3], act: impl FnOnce(&mut Self)) {
        self.order("Drone", "Decoy");
        act(self);
        self.fire(Left);
        self.point_out(Left, to);
    }

    fn wave(&mut self) {
        [0.5, -0.5].into_iter().for_each(|rise| self.stroke(&[Right], [0.0, rise, 0.0], 0.6));
    }

    /// Each step of the decoy, over a time.
    fn watch_decoy(&mut self, seconds: f32) -> Vec<Likeness> {
        let steps = (0..(seconds / STEP_SECONDS) as u32).filter_map(|_| {
            self.wait(STEP_SECONDS);
            Some(self.drone().decoy.as_ref()?.shown.likeness)
        });
        steps.collect()
    }

    fn sentry(&self) -> &Guard {
        &self.game.state.guards[0]
    }

    fn decoy_ends(&self) -> Vec<&'static str> {
        let reasons = self.events.iter().filter_map(|event| match event.kind {
            EventKind::DecoyDown { reason } => Some(reason),
            _ => None,
        });
        reasons.collect()
    }
}

#[test]
fn a_decoy_draws_a_guard_off_its_post_until_it_is_touched() {
    let mut actor = player_in(round_a_corner(-90.0));
    actor.send_decoy(SPOT, Actor::wave);
    while actor.decoy_ends().is_empty() && actor.inputs.len() < 2500 {
        actor.wait(0.1);
    }
    assert_eq!(actor.decoy_ends(), ["touched"]);
    assert!(plan_distance(actor.sentry().legs.feet, POST.into()) > 9.0);
    assert_eq!(actor.sentry().mind.alertness, Alertness::Curious);
    assert_eq!((actor.game.state.mission.sightings, actor.drone().battery), (0, 70.0));

    let mut again = actor.game.rewound();
    actor.inputs.iter().for_each(|frame| again.step(frame, &mut Vec::new()));
    assert_eq!(again.state.hash(), actor.game.state.hash());
}

#[test]
fn a_guard_who_faces_away_or_has_no_light_to_see_it_by_stays_put() {
    for level in [round_a_corner(90.0), round_a_corner(-90.0).at_night()] {
        let mut actor = player_in(level);
        actor.send_decoy(SPOT, Actor::wave);
        actor.wait(31.0);
        assert_eq!((actor.decoy_ends(), actor.count("guard_state")), (vec!["spent"], 0));
        assert_near(actor.sentry().legs.feet, POST, 0.2);
        assert!(is_back(&actor));
    }
}

#[test]
fn its_footsteps_are_heard_in_the_dark() {
    let level = Level::court().at_night().guard("Guard", [0.0, 0.0, -19.0], 0.0);
    let mut actor = player_in(level);
    actor.send_decoy([0.0, 0.0, -14.0], |actor| actor.walk([0.0, 1.0], 0.8));
    assert_eq!(actor.count("guard_hears"), 0);
    actor.wait(4.0);
    assert!(matches!(actor.all("guard_hears")[0], EventKind::GuardHears { sound: "step", .. }));
    assert!(actor.sentry().mind.focus.z < -13.0 && actor.game.state.exposures[0].loudness == 0.0);
}

/// A shot into the floor has set the guard searching.
fn fooled_into_combat() -> Actor {
    let revolver = ItemKind::Revolver(Rounds::Plain);
    let level = round_a_corner(-90.0).item(revolver, [0.3, 1.3, -0.1]);
    let mut actor =
        Actor::with(level, &[("guard.run_speed", "0.5"), ("carbine.rest_seconds", "0.5")]);
    actor.squeeze(Right, true);
    actor.send_decoy(SPOT, Actor::wave);
    actor.point_out(Right, SPOT);
    while actor.sentry().mind.alertness != Alertness::Combat && actor.inputs.len() < 1500 {
        actor.wait(0.1);
    }
    assert_eq!((actor.sentry().mind.alertness, actor.count("sighting")), (Alertness::Combat, 0));
    actor
}

#[test]
fn an_alarmed_guard_shoots_it_and_sees_through_it() {
    let mut actor = fooled_into_combat();
    actor.wait(8.0);
    assert_eq!((actor.decoy_ends(), actor.count("sighting")), (vec!["shot"], 0));
    assert_eq!(actor.sentry().mind.alertness, Alertness::Searching);
}

#[test]
fn a_player_who_steps_out_beside_it_is_sighted() {
    let mut actor = fooled_into_combat();
    actor.walk([0.0, 1.0], 3.0);
    actor.wait(1.5);
    assert_eq!(actor.count("sighting"), 1);
}

#[test]
fn a_camera_raises_the_alarm_at_it_with_no_sighting() {
    let camera = EntityKind::Camera { sweep: 0.0, controls: Vec::new() };
    let mut actor =
        player_in(Level::court().entity("Camera", camera, [-5.0, 2.0, -10.0]).facing(-90.0));
    actor.send_decoy(SPOT, Actor::wave);
    actor.wait(7.0);
    assert_eq!((actor.count("alarm"), actor.count("sighting")), (1, 0));
}

#[test]
fn it_repeats_the_act_and_stops_at_walls_and_edges() {
    let walled = Level::yard().wall(PLAIN, 12.0, 0.1, 3.0);
    let ledge = Level::void().block(GROUND, [-5.0, -0.2, -12.0], [5.0, 0.0, 5.0]);
    for (level, furthest) in [(walled, -12.0), (ledge, -12.5)] {
        let mut actor = player_in(level);
        actor.send_decoy(SPOT, |actor| {
            actor.walk([0.0, 1.0], 2.0);
            actor.stroke(&[Right], [0.0, 0.7, -0.1], 0.5);
        });
        let shown = actor.watch_decoy(8.0);
        let parts = shown.iter().flat_map(|now| now.extremities().into_iter().chain([now.feet]));
        let (reach, height) = parts.fold((0.0f32, 0.0f32), |(z, y), at| (z.min(at.z), y.max(at.y)));
        assert!(reach < -11.7 && reach > furthest, "{reach}");
        assert_close(height, 2.0, 0.02);
        let restarts = shown.array_windows().filter(|[before, now]| now.is_cut_from(before));
        assert_eq!(restarts.count(), 2);
    }
}

#[test]
fn acting_ends_after_ten_seconds_and_a_refusal_says_why_and_costs_nothing() {
    let pit =
        Level::void().block(GROUND, [-3.0, -0.2, -3.0], [3.0, 0.0, 3.0]).wall(PLAIN, 8.0, 0.2, 3.0);
    let mut actor = player_in(pit);
    actor.order("Drone", "Decoy");
    actor.wait(10.5);
    assert_eq!(actor.all("decoy_acted"), [&EventKind::DecoyActed { seconds: 10.0 }]);
    assert_eq!(actor.count("decoy_count"), 10);
    actor.point_out(Left, [0.0, 1.5, -8.0]);
    actor.point_out(Left, [0.0, 30.0, -8.0]);
    assert_eq!(
        (actor.denials(), actor.drone().battery),
        (vec![Denial::NoFloor, Denial::OutOfRange], 100.0)
    );
    actor.point_out(Left, [0.0, 0.0, -2.0]);
    actor.wait(2.0);
    actor.order("Drone", "Return");
    assert_eq!((actor.decoy_ends(), actor.drone().battery), (vec!["recalled"], 70.0));
}

#[test]
fn the_simulator_acts_one_out_with_keys_and_clicks() {
    use crate::pilot::Move::{Button, Do, Fire, Look, Wait, Walk};
    use crate::pilot::Pilot;
    use crate::pilot::puppet::Order;

    let acting =
        [Do(Order::Panel), Button("Drone"), Fire, Button("Decoy"), Fire, Walk(2.0, 0.0), Fire];
    let route: Vec<_> = acting.into_iter().chain([Look(SPOT), Fire, Wait(4.0)]).collect();
    let (mut game, mut places) = (player_in(Level::yard()).game, Vec::new());
    let mut pilot = Pilot::new(&game, &route);
    while let Some(frame) = pilot.next(&game) {
        game.step(&frame, &mut Vec::new());
        places.extend(game.state.drones[0].decoy.iter().map(|decoy| decoy.shown.likeness.feet));
    }
    assert_near(places[0], SPOT, 0.5);
    assert!(places.iter().any(|place| place.x > 1.5));
}
