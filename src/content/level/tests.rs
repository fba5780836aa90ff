#[path = "../../../tests/program/support/gltf.rs"]
mod gltf;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::content::model::face_normal;
use crate::testing::{Actor, assert_near, check, fuzz, is_soak};
use gltf::{block, document, empty, yard};

fn open(document: &Value) -> Result<LevelFile> {
    LevelFile::parse(document.to_string().as_bytes(), Some(Path::new("nowhere")))
}

fn warnings(document: &Value) -> String {
    open(document).unwrap().warnings.iter().map(|fault| format!("{fault}\n")).collect()
}

fn cube(properties: Value) -> Value {
    block("Cube", [1.0; 3], [2.0; 3], properties)
}

#[test]
fn training_has_no_warnings() {
    assert_eq!(LevelFile::open(Path::new("Training")).unwrap().warnings, []);
}

#[test]
fn keys_and_words_are_read_in_any_case_and_truth_in_any_form() {
    for truth in [json!(1), json!("true"), json!(true), json!("TRUE"), json!(1.0)] {
        let file = open(&yard([cube(json!({"Surface": " CLIMB", "RICOCHET": truth}))])).unwrap();
        assert_eq!(
            file.level.solids[1].surface,
            Surface { kind: SurfaceKind::Climb, ricochet: true, ..Surface::default() }
        );
        assert_eq!(file.warnings, []);
    }
}

#[test]
fn children_inherit_surfaces_and_may_override_them_and_decor_is_only_drawn() {
    let mut parent =
        empty("Parent", [0.0, 5.0, 0.0], json!({"surface": "ground", "shielded": true}));
    parent["children"] = json!([3, 4, 5]);
    let file = open(&yard([
        parent,
        cube(json!({})),
        cube(json!({"shielded": false})),
        cube(json!({"surface": "decor"})),
    ]))
    .unwrap();
    let surfaces: Vec<_> = file.level.solids[1..]
        .iter()
        .map(|solid| (solid.surface.kind, solid.surface.shielded))
        .collect();
    assert_eq!(surfaces, [(SurfaceKind::Ground, true), (SurfaceKind::Ground, false)]);
    assert_eq!((file.scenery.meshes.len(), file.level.bounds().unwrap().max.y), (4, 7.0));
}

#[test]
fn an_unknown_word_gets_a_warning_with_the_nearest_known_one() {
    for (properties, nearest) in [
        (json!({"surface": "gruond"}), "`ground`"),
        (json!({"entity": "revolvr"}), "`revolver`"),
        (json!({"ricochett": true}), "`ricochet`"),
        (json!({"entity": "loader", "rounds": "ricoshay"}), "`ricochet`"),
    ] {
        let warning = warnings(&yard([cube(properties)]));
        assert!(
            warning.starts_with("object \"Cube\": unknown") && warning.contains(nearest),
            "{warning}"
        );
    }
}

#[test]
fn a_mirrored_object_is_drawn_and_collided_the_right_way_out() {
    let mut mirrored = cube(json!({}));
    mirrored["scale"] = json!([-1, 1, 1]);
    let file = open(&yard([mirrored])).unwrap();
    let faces_out =
        |corners: [Vec3; 3]| face_normal(&corners).dot(corners[0] - Vec3::splat(1.5)) > 0.0;
    assert!(
        file.level.solids[1]
            .triangles
            .iter()
            .copied()
            .chain(file.scenery.meshes[1].triangles())
            .all(faces_out)
    );
    assert!(
        file.scenery.meshes[1]
            .vertices
            .iter()
            .all(|vertex| vertex.normal.dot(vertex.position - Vec3::splat(1.5)) > 0.0)
    );
}

#[test]
fn missing_properties_and_a_hundredfold_scale_name_the_export_option() {
    let bare = document(vec![block("Floor", [3.0, 0.0, 3.0], [9.0, 2.0, 9.0], json!({}))]);
    assert!(warnings(&bare).contains("Custom Properties") && warnings(&bare).contains("no spawn"));
    assert_near(open(&bare).unwrap().level.entities[0].pose.position, [6.0, 2.0, 6.0], 1e-5);
    assert!(
        warnings(&yard([block("Room", [-600.0, -20.0, -600.0], [600.0, 0.0, 600.0], json!({}))]))
            .contains("Unit Scale")
    );
}

#[test]
fn a_level_that_cannot_be_won_as_wired_says_so() {
    let target = empty("Disc", [0.0; 3], json!({"entity": "target", "controls": "Gaet"}));
    let gate = block("Gate", [0.0; 3], [1.0; 3], json!({"entity": "gate"}));
    let found =
        warnings(&yard([target, gate, empty("Site", [0.0; 3], json!({"entity": "bomb_site"}))]));
    assert!(
        found.contains("`Gaet`, which is not a gate; the nearest known one is `Gate`")
            && found.contains("fewer bombs"),
        "{found}"
    );
}

#[test]
fn a_spawn_over_nothing_is_named() {
    let found = warnings(&yard([empty("Adrift", [50.0, 0.0, 0.0], json!({"entity": "spawn"}))]));
    assert!(found.starts_with("object \"Adrift\": nothing solid lies under"), "{found}");
}

#[test]
fn a_broken_file_names_the_place() {
    for (pointer, value, message) in [
        ("/accessors/0/count", json!(900), "object \"Floor\": accessor 0: it runs past the end"),
        ("/accessors/0/count", json!(4), "object \"Floor\": it uses vertex 4 of 4"),
        ("/meshes/0/primitives/0/attributes/POSITION", json!(7), "mesh 0: accessor 7 is missing"),
        ("/nodes/0/mesh", json!(3), "nodes[0].mesh"),
        ("/nodes/1", json!({"children": [1]}), "node 1: it has two parents"),
        ("/nodes/1/translation", json!("here"), "line 1 column"),
        ("/buffers/0/uri", json!("lost.bin"), "buffer 0: cannot read nowhere"),
        ("/buffers/0/uri", json!("..%2Fsecret.bin"), "outside the level's folder"),
    ] {
        let mut broken = yard([]);
        *broken.pointer_mut(pointer).unwrap() = value;
        let fault = open(&broken).err().unwrap().to_string();
        assert!(fault.contains(message), "{fault}");
    }
    let cut = LevelFile::parse(&BUILT_IN[0].1[..5000], None).err().unwrap();
    assert!(cut.to_string().starts_with("byte 5000: the file is cut short"));
}

#[test]
fn what_exporters_may_write_and_the_gltf_crate_refuses_opens_like_a_clean_file() {
    let mut odd = yard([]);
    odd["scenes"].as_array_mut().unwrap().push(json!({"name": "Empty"}));
    odd["animations"] = json!([{"channels": [{"sampler": 0, "target": {"path": "pointer"}}]}]);
    let zeros = json!({"componentType": 5126, "count": 8, "type": "VEC3"});
    odd["accessors"].as_array_mut().unwrap().push(zeros);
    odd["meshes"][0]["extras"] = json!({"targetNames": ["Key 1"], "name": "Cube"});
    let file = open(&odd).unwrap();
    assert_eq!((file.level, file.warnings), (open(&yard([])).unwrap().level, vec![]));
}

#[test]
fn an_object_may_be_picked_by_reference() {
    let picked = json!({"entity": "target", "controls": {"name": "Gate", "type": "Object"}});
    let gate = block("Gate", [0.0; 3], [1.0; 3], json!({"entity": "gate"}));
    let level = open(&yard([empty("Disc", [0.0; 3], picked), gate])).unwrap().level;
    assert_eq!(level.wired_to(1).collect::<Vec<_>>(), [2]);
}

#[test]
fn instances_that_would_vanish_and_lamps_in_other_units_are_named() {
    let mut file = yard([json!({"extensions": {"KHR_lights_punctual": {"light": 0}}})]);
    file["extensions"] = json!({"KHR_lights_punctual": {"lights": [{"type": "point"}]}});
    assert!(warnings(&file).contains("candela"));
    file["extensionsUsed"] = json!(["EXT_mesh_gpu_instancing"]);
    assert!(open(&file).err().unwrap().to_string().contains("GPU Instances"));
}

#[test]
fn transmission_is_seen_through_and_specular_glossiness_keeps_its_colour() {
    let mut file = yard([]);
    file["materials"] = json!([
        {"extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}},
        {"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [1, 0, 0, 1]}}},
    ]);
    let materials = open(&file).unwrap().scenery.materials;
    assert!(!materials[0].stops_light() && materials[0].colour.w < 0.5);
    assert_eq!(
        (materials[1].colour.to_array(), materials[1].metallic),
        ([1.0, 0.0, 0.0, 1.0], 0.0)
    );
}

#[test]
#[cfg(unix)]
fn a_level_reads_plain_files_below_its_folder_and_nothing_else() {
    let (outer, mut file) = (tempfile::tempdir().unwrap(), yard([]));
    let (folder, secret) = (outer.path().join("level"), outer.path().join("secret.bin"));
    for path in [&secret, &folder.join("data/own.bin")] {
        crate::files::replace(path, &[0; 132]).unwrap();
    }
    std::os::unix::fs::symlink(&secret, folder.join("link.bin")).unwrap();
    std::os::unix::fs::symlink(outer.path(), folder.join("up")).unwrap();
    let mut open = |uri: &str| {
        file["buffers"][0]["uri"] = json!(uri);
        LevelFile::parse(file.to_string().as_bytes(), Some(&folder)).err().map(|it| it.to_string())
    };
    assert_eq!(open("./data/own.bin"), None);
    for (uri, words) in [
        ("link.bin", "may not follow a link"),
        ("up/secret.bin", "may not follow a link"),
        ("data", "not a plain file"),
        (secret.to_str().unwrap(), "outside"),
        ("data\\..\\..\\secret.bin", "outside"),
        ("http://localhost/level.bin", "outside"),
    ] {
        assert!(open(uri).unwrap().contains(words), "{uri}");
    }
}

#[test]
fn fuzzing_levels() {
    let text = include_str!("../../../tests/samples/level-v1.gltf");
    let padded = format!("{text:0$}", text.len().next_multiple_of(4) + 4);
    let header = [2, padded.len() as u32 + 20, padded.len() as u32].map(u32::to_le_bytes);
    let binary = [b"glTF", header.as_flattened(), b"JSON", padded.as_bytes()].concat();
    let guards = include_bytes!("../../../tests/samples/guards-v1.gltf");
    fuzz(&[text.as_bytes(), &binary, guards], |bytes| {
        LevelFile::parse(bytes, None).map(|file| assert!(file.level.is_sound()))
    });
}

fn leaves(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(leaves).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

#[test]
fn whatever_is_wrong_in_a_file_it_is_refused_or_can_be_played() {
    let wrong = json!([0, 1, -1, 3, 5123, u32::MAX, u64::MAX, 1e38, 1e-30, "VEC4", "", null]);
    let changes = prop::collection::vec((any::<prop::sample::Index>(), 0usize..12), 1..4);
    check(if is_soak() { 200_000 } else { 1500 }, changes, |changes| {
        let mut document = yard(
            [json!({"entity": "prop", "mass": 2}), json!({"entity": "gate", "glass": 1})].map(cube),
        );
        for (place, value) in changes {
            **place.get_mut(&mut leaves(&mut document)) = wrong[value].clone();
        }
        if let Ok(file) = open(&document) {
            assert!(file.level.is_sound());
            let mut actor = Actor::new(file.level);
            actor.walk([0.0, 1.0], 0.05);
            assert!(actor.feet().is_finite());
        }
    });
}

#[test]
fn whatever_is_wrong_with_guards_and_their_building_they_can_be_played() {
    let wrong = json!([0, 1, -1, 0.01, 3, 40, -5123, 1e38, 1e-30, "door", "", null]);
    let changes = prop::collection::vec((any::<prop::sample::Index>(), 0usize..12), 1..4);
    check(if is_soak() { 3000 } else { 60 }, changes, |changes| {
        let mut document: Value =
            serde_json::from_str(include_str!("../../../tests/samples/guards-v1.gltf")).unwrap();
        for (place, value) in changes {
            **place.get_mut(&mut leaves(&mut document["nodes"])) = wrong[value].clone();
        }
        if let Ok(file) = open(&document) {
            let mut actor = Actor::new(file.level);
            actor.walk([0.0, 1.0], 3.0);
            assert!(
                actor
                    .game
                    .state
                    .guards
                    .iter()
                    .all(|guard| guard.eye().is_finite() && guard.gaze.direction().is_finite())
            );
        }
    });
}
