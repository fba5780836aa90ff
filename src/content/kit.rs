//! The built-in models of hands, weapons and other things that the game places itself.

use super::gltf_file::GltfFile;
use super::model::{Mesh, Model};

/// One object of `assets/models/kit.glb`. Its number is its part in the [`Model`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    RevolverFrame,
    RevolverCylinder,
    RevolverHammer,
    RoundPlain,
    RoundRicochet,
    RoundSpent,
    Loader,
    Bomb,
    BombLight,
    BombSite,
    Exit,
    TargetFrame,
    TargetCore,
    HandOpen,
    HandFist,
    HandGun,
    Holster,
}

const NAMES: [(Piece, &str); 17] = [
    (Piece::RevolverFrame, "revolver_frame"),
    (Piece::RevolverCylinder, "revolver_cylinder"),
    (Piece::RevolverHammer, "revolver_hammer"),
    (Piece::RoundPlain, "round_plain"),
    (Piece::RoundRicochet, "round_ricochet"),
    (Piece::RoundSpent, "round_spent"),
    (Piece::Loader, "loader"),
    (Piece::Bomb, "bomb"),
    (Piece::BombLight, "bomb_light"),
    (Piece::BombSite, "bomb_site"),
    (Piece::Exit, "exit"),
    (Piece::TargetFrame, "target_frame"),
    (Piece::TargetCore, "target_core"),
    (Piece::HandOpen, "hand_open"),
    (Piece::HandFist, "hand_fist"),
    (Piece::HandGun, "hand_gun"),
    (Piece::Holster, "holster"),
];

pub fn load() -> Model {
    let file = GltfFile::parse(include_bytes!("../../assets/models/kit.glb"), None)
        .expect("the built-in kit is valid glTF");
    let meshes = file.objects.into_iter().flat_map(|object| {
        let piece = NAMES.iter().find(|(_, name)| *name == object.name);
        let part = piece.map(|&(piece, _)| piece as usize);
        object.meshes.into_iter().map(move |mesh| Mesh { part, ..mesh })
    });
    Model { meshes: meshes.collect(), ..file.looks }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_has_a_mesh_and_every_mesh_a_piece() {
        let kit = load();
        for (piece, name) in NAMES {
            assert!(kit.meshes.iter().any(|mesh| mesh.part == Some(piece as usize)), "{name}");
        }
        assert!(kit.meshes.iter().all(|mesh| mesh.part.is_some()));
    }
}
