use super::prelude::*;
use crate::game::items::Place;
use crate::game::player::belt::Slot;

fn with_bomb_at(at: [f32; 3]) -> Level {
    Level::yard().item(ItemKind::Bomb, at)
}

fn slot(actor: &Actor, slot: Slot) -> [f32; 3] {
    let player = actor.player();
    (player.world_from_play().inverse()
        * player.slot(slot, &actor.game.stage.rules.settings).position)
        .into()
}

#[test]
fn an_item_stays_exactly_where_it_is_placed_even_in_the_air() {
    let mut actor = Actor::new(with_bomb_at([1.0, 2.0, -3.0]));
    actor.wait(3.0);
    assert_eq!(actor.game.state.items[0].pose.position, Vec3::new(1.0, 2.0, -3.0));
}

#[test]
fn a_hand_reaches_15_cm_and_pulls_what_it_points_at_from_3_metres() {
    let [x, y, z] = SHELF;
    let wall = |level: Level| level.wall(PLAIN, 1.0, 0.1, 3.0);
    for (level, takes) in [
        (with_bomb_at([x + 0.14, y, z]), 1),
        (with_bomb_at([x + 0.17, y, z]), 0),
        (with_bomb_at([x, y, z - 2.9]), 1),
        (with_bomb_at([x, y, z - 3.1]), 0),
        (wall(with_bomb_at([x, y, z - 2.0])), 0),
    ] {
        let mut actor = Actor::new(level);
        actor.reach(Right, SHELF);
        assert_eq!(
            usize::from(actor.player().hands.right.offer.is_some()),
            takes,
            "what is highlighted"
        );
        actor.squeeze(Right, true);
        assert_eq!(actor.count("pick_up"), takes);
    }
}

#[test]
fn a_toggling_grip_holds_until_the_next_squeeze_ends() {
    let mut actor = Actor::with(with_bomb_at(SHELF), &[("player.grip", "toggle")]);
    actor.take(Right, SHELF);
    let drops = [false, true, false].map(|is_down| {
        actor.squeeze(Right, is_down);
        actor.count("drop")
    });
    assert_eq!((actor.count("pick_up"), drops), (1, [0, 0, 1]));
}

#[test]
fn a_held_thing_neither_lags_nor_drops_when_walking_turning_or_teleporting() {
    let mut actor = Actor::new(with_bomb_at(SHELF));
    actor.take(Right, SHELF);
    actor.frame.walk = Vec2::ONE;
    for step in 0..200 {
        actor.frame.turn = f32::from(step % 40 < 5);
        actor.frame.hands.left.teleport = step % 60 < 10;
        actor.wait(1.0 / 90.0);
        assert_near(
            actor.game.state.items[0].pose.position,
            actor.player().world_from_play() * Vec3::from(SHELF),
            1e-4,
        );
    }
    assert_eq!((actor.count("teleport"), actor.count("turn"), actor.count("drop")), (4, 5, 0));
}

#[test]
fn a_throw_has_the_hands_velocity_and_strikes_a_target() {
    let mut actor = Actor::new(with_bomb_at(SHELF).target("Gong", [0.2, 1.5, -3.0]).turned(90.0));
    actor.take(Right, SHELF);
    let start = *actor.hand(Right);
    actor.over(0.1, |frame, done| {
        frame.hands.right.grip = Some(start.moved(Vec3::new(0.0, 0.2, -0.6) * done))
    });
    actor.frame.hands.right.squeeze = 0.0;
    actor.wait(1.0 / 90.0);
    assert_near(actor.game.state.items[0].flight().unwrap().velocity, [-6.0, 2.0, 0.0], 0.15);
    actor.wait(3.0);
    assert_eq!(
        actor.all("damage"),
        [&EventKind::Damage { target: "Gong".into(), amount: 10.0, part: None }]
    );
    assert!(
        (0.0..0.15).contains(&actor.game.state.items[0].pose.position.y),
        "it comes to rest on the floor"
    );
}

#[test]
fn each_thing_stows_in_its_own_place_and_is_drawn_from_it() {
    let kinds = [
        (ItemKind::Revolver(Rounds::Plain), Slot::Holster(0)),
        (ItemKind::Bomb, Slot::Chest),
        (ItemKind::Loader(Rounds::Plain), Slot::Belt(1)),
    ];
    for (kind, place) in kinds {
        let mut actor = Actor::with(Level::yard().item(kind, SHELF), &[("holster.up", "0.2")]);
        actor.take(Right, SHELF);
        actor.reach(Right, slot(&actor, place));
        actor.squeeze(Right, false);
        actor.walk([0.0, 1.0], 2.0);
        assert_eq!(actor.game.state.items[0].place, Place::Stowed { player: 0, slot: place });
        actor.take(Left, slot(&actor, place));
        assert_eq!(actor.game.state.items[0].place, Place::Held { player: 0, side: Left });
    }
}

#[test]
fn the_holster_is_adjustable_and_mirrored_for_the_left_handed() {
    let usual = Vec3::from(slot(&Actor::new(Level::yard()), Slot::Holster(0)));
    let changed =
        Actor::with(Level::yard(), &[("holster.up", "0.2"), ("player.left_handed", "true")]);
    assert_near(slot(&changed, Slot::Holster(0)), [-usual.x, usual.y + 0.2, usual.z], 1e-5);
}

#[test]
fn a_dropped_weapon_returns_to_its_holster_after_a_while() {
    let mut actor = armed(Level::yard(), Right, Rounds::Plain);
    actor.squeeze(Right, false);
    actor.walk([0.0, -1.0], 4.0);
    assert!(actor.game.state.items[0].lies_about());
    actor.wait(1.0);
    assert_eq!(
        actor.game.state.items[0].place,
        Place::Stowed { player: 0, slot: Slot::Holster(0) }
    );
}

#[test]
fn a_hand_stops_at_a_wall_but_reaches_round_a_corner() {
    let mut actor = Actor::new(Level::yard().block(PLAIN, [-5.0, 0.0, -0.42], [0.3, 3.0, -0.4]));
    actor.reach(Left, [0.0, 1.4, -0.7]);
    actor.wait(0.1);
    assert!(actor.player().hands.left.grip.position.z > -0.4);
    for waypoint in [[0.45, 1.4, -0.3], [0.45, 1.4, -0.6], [0.2, 1.4, -0.6]] {
        actor.reach(Right, waypoint);
    }
    actor.wait(0.1);
    assert_near(actor.player().hands.right.grip.position, [0.2, 1.4, -0.6], 0.001);
}

#[test]
fn a_lost_hand_keeps_its_last_pose_and_its_item_and_fires_nothing() {
    let zero = Pose::new(Vec3::ONE, Quat::from_array([0.0; 4]));
    for lost in [Pose::IDENTITY, Pose::at(Vec3::NAN), zero] {
        let mut actor = armed(Level::yard(), Right, Rounds::Plain);
        *actor.hand(Right) = lost;
        actor.fire(Right);
        actor.teleport();
        assert_near(actor.player().hands.right.grip.position, SHELF, 1e-4);
        assert_eq!([actor.count("shot"), actor.count("teleport"), actor.count("drop")], [0; 3]);
    }
}

#[test]
fn a_dashboard_drops_nothing_and_the_click_that_closes_it_fires_nothing() {
    let mut actor = armed(Level::yard(), Right, Rounds::Plain);
    actor.frame.focused = false;
    actor.squeeze(Right, false);
    actor.frame.focused = true;
    actor.fire(Right);
    actor.squeeze(Right, true);
    actor.wait(3.0);
    assert_eq!((actor.count("drop"), actor.count("shot")), (0, 0));
}

#[test]
fn a_hand_cannot_be_walked_along_the_far_side_of_a_wall() {
    let mut actor = Actor::new(Level::yard().block(PLAIN, [0.3, 0.0, -9.0], [0.32, 3.0, -1.0]));
    actor.reach(Right, [0.5, 1.4, -0.2]);
    actor.walk([0.0, 1.0], 2.0);
    assert!(actor.player().hands.right.grip.position.x < 0.3);
}
