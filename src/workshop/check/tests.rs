use glam::Vec3;

use super::{Findings, inspect};
use crate::content::level::{
    Brief, DeviceKind, EntityKind, ItemKind, Level, LevelFile, MISSIONS, Surface, stand_in_scenery,
};
use crate::testing::{CLIMB, GROUND, PLAIN, is_soak};

const SHIELDED: Surface = Surface { shielded: true, ..PLAIN };
const IN_THE_VAULT: [f32; 3] = [0.0, 1.0, -8.0];

fn findings(level: Level) -> Findings {
    inspect(&LevelFile { scenery: stand_in_scenery(&level), level, warnings: Vec::new() })
}

fn faults(level: Level) -> String {
    findings(level).faults.iter().map(|fault| format!("{fault}\n")).collect()
}

/// As it is built, and turned so that its walls meet the grid in other ways.
fn turns() -> impl Iterator<Item = f32> {
    (0..90u8).step_by(if is_soak() { 1 } else { 15 }).map(|degrees| f32::from(degrees) * 1.03)
}

#[track_caller]
fn assert_reached(level: Level, moves: &[&str]) {
    for degrees in turns() {
        let found = findings(level.clone().turned(degrees));
        assert_eq!(found.faults, [], "at {degrees}°");
        let site = found.objectives.iter().find(|it| it.name == "Site").unwrap();
        assert_eq!(site.moves, moves, "at {degrees}°");
    }
}

#[track_caller]
fn assert_unreached(level: Level, words: &str) {
    for degrees in turns() {
        let faults = faults(level.clone().turned(degrees));
        assert!(faults.starts_with("object \"Site\": no move"), "at {degrees}°: {faults}");
        assert!(faults.contains(words), "at {degrees}°: {faults}");
    }
}

impl Level {
    fn patio() -> Self {
        Self::void().block(PLAIN, [-6.0, -0.2, -12.0], [6.0, 0.0, 2.0])
    }

    fn site(self, at: [f32; 3]) -> Self {
        self.entity("Site", EntityKind::BombSite, at)
    }

    /// A roofed room round a site, with no front wall.
    fn booth(surface: Surface, thickness: f32) -> Self {
        let (side, back) = (2.0 + thickness, -10.0 - thickness);
        Self::patio()
            .block(surface, [-side, 0.0, -10.0], [-2.0, 3.0, -6.0])
            .block(surface, [2.0, 0.0, -10.0], [side, 3.0, -6.0])
            .block(surface, [-side, 0.0, back], [side, 3.0, -10.0])
            .block(surface, [-side, 3.0, back], [side, 3.2, -6.0 + thickness])
            .site(IN_THE_VAULT)
    }

    fn vault(surface: Surface, thickness: f32) -> Self {
        let side = 2.0 + thickness;
        Self::booth(surface, thickness).block(
            surface,
            [-side, 0.0, -6.0],
            [side, 3.0, thickness - 6.0],
        )
    }

    /// With a hole in the front, of a width and from one height to another.
    fn vault_with_hole(width: f32, [sill, lintel]: [f32; 2]) -> Self {
        Self::booth(SHIELDED, 0.2)
            .block(SHIELDED, [-2.2, 0.0, -6.0], [0.0, 3.0, -5.8])
            .block(SHIELDED, [width, 0.0, -6.0], [2.2, 3.0, -5.8])
            .block(SHIELDED, [0.0, -0.1, -6.0], [width, sill, -5.8])
            .block(SHIELDED, [0.0, lintel, -6.0], [width, 3.0, -5.8])
    }

    fn vault_shut_by(surface: Surface, kind: EntityKind) -> Self {
        let doorway = Self::vault_with_hole(1.0, [0.0, 2.1]);
        doorway.block(surface, [0.0, 0.0, -5.93], [1.0, 2.1, -5.87]).owned_by("Way in", kind)
    }

    fn without_drone(self) -> Self {
        let brief = Brief { orders: Vec::new(), ..Brief::default() };
        self.entity("Mission", EntityKind::Mission(brief), [0.0; 3])
    }

    fn tower(surface: Surface, height: f32) -> Self {
        Self::patio().block(surface, [-2.0, 0.0, -10.0], [2.0, height, -6.0]).site([
            0.0,
            height + 0.5,
            -8.0,
        ])
    }

    fn chasm(far_side: Surface, width: f32) -> Self {
        Self::void()
            .block(GROUND, [-2.0, -0.2, -2.0], [2.0, 0.0, 2.0])
            .block(far_side, [-2.0, -0.2, -6.0 - width], [2.0, 0.0, -2.0 - width])
            .site([0.0, 1.0, -5.0 - width])
    }

    /// The spawn is on a block, with the site on the floor below.
    fn pit(depth: f32) -> Self {
        Self::void()
            .block(PLAIN, [-2.0, -depth, -2.0], [2.0, 0.0, 2.0])
            .block(PLAIN, [-6.0, -depth - 0.2, -10.0], [6.0, -depth, 2.0])
            .site([0.0, 1.0 - depth, -7.0])
    }

    fn scaled(mut self, factor: f32) -> Self {
        let corners = self.solids.iter_mut().flat_map(|solid| solid.triangles.as_flattened_mut());
        corners.for_each(|corner| *corner *= factor);
        self.entities.iter_mut().for_each(|entity| entity.pose.position *= factor);
        self
    }
}

#[test]
fn a_plain_level_passes_once_it_has_a_site() {
    assert!(faults(Level::patio()).contains("no bomb site"));
    assert_reached(Level::patio().site([0.0, 1.0, -8.0]), &[]);
}

#[test]
fn stairs_and_slopes_are_walked_but_not_cliffs() {
    let stairs = (0..14u8).map(f32::from).fold(Level::patio(), |level, step| {
        level.block(PLAIN, [-0.5, 0.0, -12.0], [0.5, 0.28 * (step + 1.0), -2.0 - 0.3 * step])
    });
    assert_reached(stairs.site([0.0, 5.0, -10.0]), &[]);
    let ramp = |degrees: f32| {
        let up = Vec3::new(0.0, degrees.to_radians().sin(), -degrees.to_radians().cos()) * 12.0;
        Level::patio().ramp(PLAIN, 2.0, degrees).site((up + Vec3::new(0.0, 0.3, -2.0)).into())
    };
    assert_reached(ramp(44.0), &[]);
    assert_unreached(ramp(55.0), "nowhere to stand");
}

#[test]
fn a_vent_is_crawled_through_but_not_a_slot() {
    assert_reached(Level::vault_with_hole(0.7, [0.0, 0.7]), &[]);
    assert_reached(Level::vault_with_hole(0.9, [1.1, 2.1]), &["jump"]);
    assert_unreached(Level::vault_with_hole(0.35, [0.0, 2.1]), "no nearer than");
    assert_unreached(Level::vault_with_hole(1.5, [0.0, 0.4]), "no nearer than");
}

#[test]
fn heights_take_a_jump_or_holds() {
    assert_reached(Level::tower(PLAIN, 1.7), &["jump"]);
    assert_reached(Level::tower(GROUND, 2.0), &["climb"]);
    assert_reached(Level::tower(GROUND, 3.4), &["jump", "climb"]);
    assert_reached(Level::tower(CLIMB, 9.0), &["climb"]);
    assert_unreached(Level::tower(PLAIN, 2.5), "no nearer than");
    assert_unreached(Level::tower(GROUND, 6.0), "no nearer than");
}

#[test]
fn a_fling_crosses_a_bare_stretch_of_wall() {
    let with_holds = |heights: &[f32]| {
        heights.iter().fold(Level::tower(PLAIN, 8.0), |level, &y| {
            level.block(CLIMB, [-0.2, y - 0.1, -6.0], [0.2, y, -5.92])
        })
    };
    assert_reached(with_holds(&[1.5, 2.4, 3.3, 4.2, 5.1, 6.0, 6.9, 7.8]), &["climb"]);
    assert_reached(with_holds(&[1.5, 2.4, 3.3, 6.0, 6.9, 7.8]), &["climb", "fling"]);
    assert_unreached(with_holds(&[1.5, 2.4, 6.9, 7.8]), "no nearer than");
}

#[test]
fn gaps_take_a_jump_or_a_teleport() {
    assert_reached(Level::chasm(PLAIN, 4.0), &["jump"]);
    assert_reached(Level::chasm(GROUND, 10.0), &["teleport"]);
    assert_unreached(Level::chasm(PLAIN, 10.0), "no nearer than");
    assert_unreached(Level::chasm(GROUND, 30.0), "no nearer than");
}

#[test]
fn the_dash_passes_only_thin_unshielded_walls() {
    assert_reached(Level::vault(PLAIN, 0.3), &["dash"]);
    assert_unreached(Level::vault(PLAIN, 0.5), "no nearer than");
    assert_unreached(Level::vault(SHIELDED, 0.1), "no nearer than");
}

#[test]
fn a_site_in_a_solid_or_in_the_air_is_named() {
    let block = Level::patio().block(PLAIN, [-1.5, 0.0, -9.5], [1.5, 3.0, -6.5]);
    assert_unreached(block.site(IN_THE_VAULT), "inside a solid");
    assert_unreached(Level::patio().site([0.0, 6.0, -8.0]), "nowhere to stand");
}

#[test]
fn a_drop_must_be_survived_and_must_not_be_a_trap() {
    assert_reached(Level::pit(9.0), &["drop"]);
    assert_unreached(Level::pit(14.0), "no nearer than");
    assert_unreached(Level::pit(4.0).entity("Out", EntityKind::Exit, [0.0; 3]), "exit \"Out\"");
}

#[test]
fn a_hatch_is_dropped_through() {
    let level = Level::void()
        .block(SHIELDED, [-6.0, -0.2, -3.0], [6.0, 0.0, 2.0])
        .block(SHIELDED, [-6.0, -0.2, -12.0], [6.0, 0.0, -3.8])
        .block(SHIELDED, [-6.0, -0.2, -3.8], [0.0, 0.0, -3.0])
        .block(SHIELDED, [0.8, -0.2, -3.8], [6.0, 0.0, -3.0])
        .block(PLAIN, [-1.5, -3.2, -5.0], [1.5, -3.0, -2.0]);
    assert_reached(level.site([0.0, -2.5, -4.5]), &["drop"]);
}

#[test]
fn a_locked_door_needs_the_drone_or_a_switch_on_this_side() {
    let locked = || Level::vault_shut_by(PLAIN, EntityKind::Door { locked: true });
    let with_switch =
        |at| locked().without_drone().device("Switch", DeviceKind::Switch, at, &["Way in"]);
    assert_reached(locked(), &[]);
    assert_reached(with_switch([-1.0, 1.2, -5.8]), &[]);
    assert_unreached(with_switch([-1.0, 1.2, -10.0]), "opens \"Way in\"");
}

#[test]
fn a_gate_needs_its_targets_hit() {
    let with_target = |at| {
        let target = EntityKind::Target { radius: 0.3, controls: vec!["Way in".to_owned()] };
        let gated = Level::vault_shut_by(SHIELDED, EntityKind::Gate { travel: 2.2 });
        gated.entity("Target", target, at)
    };
    assert_reached(with_target([0.0, 8.0, -8.0]), &[]);
    assert_unreached(with_target([0.0, 2.0, -9.0]), "opens \"Way in\"");
}

#[test]
fn glass_needs_something_to_break_it() {
    let glazed = || Level::vault_shut_by(Surface { glass: true, ..SHIELDED }, EntityKind::Pane);
    assert_reached(glazed(), &[]);
    assert_unreached(glazed().without_drone(), "no nearer than");
}

#[test]
fn small_things_are_pulled_from_three_metres() {
    let with_bomb =
        |height| Level::patio().site(IN_THE_VAULT).item(ItemKind::Bomb, [0.0, height, -3.0]);
    assert_eq!(faults(with_bomb(4.8)), "");
    assert!(faults(with_bomb(6.0)).starts_with("object \"bomb\": no move reaches this bomb"));
}

#[test]
fn a_fuse_that_nobody_could_outrun_is_named() {
    let level = Level::void()
        .block(PLAIN, [-1.0, -0.2, -61.0], [1.0, 0.0, 1.0])
        .site([0.0, 1.0, -60.0])
        .entity("Out", EntityKind::Exit, [0.0; 3]);
    assert_eq!(faults(level.clone()), "");
    let hurried = EntityKind::Mission(Brief { fuse: 3.0, ..Brief::default() });
    assert!(faults(level.entity("Mission", hurried, [0.0; 3])).contains("fuse of 3 s"));
}

#[test]
fn the_wrong_scale_is_told_by_doors_ceilings_or_the_whole() {
    let with_door = Level::vault_shut_by(PLAIN, EntityKind::Door { locked: false });
    for (factor, words) in [
        (0.01, "a hundred times too small; glTF is in metres: scale everything by 100."),
        (0.1, "ten times too small"),
        (10.0, "ten times too large; glTF is in metres: scale everything by 0.1."),
        (39.37, "in inches"),
    ] {
        let faults = faults(with_door.clone().scaled(factor));
        assert!(faults.contains("\"Way in\"") && faults.contains(words), "{faults}");
    }
    let bare = Level::patio().site(IN_THE_VAULT);
    assert!(faults(bare.clone().scaled(0.01)).contains("a hundred times too small"));
    let walled = Level::court().wall(PLAIN, 20.0, 0.2, 2.5).site(IN_THE_VAULT);
    assert!(faults(walled.scaled(0.15)).contains("ten times too small"));
    let open = bare.clone().item(ItemKind::Bomb, [1.0, 1.0, 0.0]);
    assert!(faults(open.scaled(10.0)).contains("ten times too large"));
    let shaft = bare.clone().block(PLAIN, [-6.0, 30.0, -12.0], [6.0, 30.2, 2.0]);
    assert_eq!(faults(shaft), "");
    let roofed = bare.block(PLAIN, [-6.0, 3.0, -12.0], [6.0, 3.2, 2.0]);
    assert!(faults(roofed.scaled(10.0)).contains("ten times too large"));
}

#[test]
fn too_many_lamps_are_named() {
    let with_lamps = |count: u8, spacing: f32| {
        (0..count).fold(Level::patio().site(IN_THE_VAULT), |level, lamp| {
            level.lamp(&format!("Lamp{lamp}"), [f32::from(lamp) * spacing, 3.0, 0.0])
        })
    };
    assert_eq!(faults(with_lamps(40, 5.0)), "");
    assert!(faults(with_lamps(41, 5.0)).contains("41 lamps, over the budget of 40"));
    assert!(faults(with_lamps(17, 0.1)).contains("17 lamps reach the place"));
}

#[test]
fn too_many_triangles_are_named() {
    let level = Level::patio().site(IN_THE_VAULT);
    let mut scenery = stand_in_scenery(&level);
    scenery.meshes[0].indices.resize(3 * 500_001, 0);
    let found = inspect(&LevelFile { level, scenery, warnings: Vec::new() });
    assert!(found.faults[0].to_string().contains("triangles, over the budget of 500000"));
}

#[test]
fn two_sites_in_two_pits_cannot_both_be_armed() {
    let level = Level::pit(4.0)
        .block(SHIELDED, [-6.0, -4.0, 2.0], [6.0, 0.0, 3.0])
        .block(PLAIN, [-6.0, -4.2, 3.0], [6.0, -4.0, 8.0])
        .block(SHIELDED, [-30.0, -9.0, 2.2], [30.0, 0.0, 2.8]);
    let faults = faults(level.entity("Other", EntityKind::BombSite, [0.0, -3.0, 6.0]));
    assert!(
        faults.starts_with("object \"Other\": no move leads between this bomb site and \"Site\"")
    );
}

#[test]
fn a_guard_off_the_mesh_is_named() {
    let level = Level::patio().site(IN_THE_VAULT).guard("Astray", [20.0, 0.0, 0.0], 0.0);
    assert!(faults(level).starts_with("object \"Astray\": this guard is off the navigation mesh"));
}

#[test]
fn every_built_in_mission_passes() {
    for [name, ..] in MISSIONS {
        assert_eq!(inspect(&LevelFile::open(name.as_ref()).unwrap()).faults, []);
    }
}
