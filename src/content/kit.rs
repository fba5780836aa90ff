//! The built-in models of hands, weapons, guards and other things that the game places itself.

use super::gltf_file::{GltfFile, read_rig};
use super::model::{Mesh, Model};
use super::rig::Rig;

const THINGS: &[u8] = include_bytes!("../../assets/models/kit.glb");
const PLAYER: &[u8] = include_bytes!("../../assets/models/player.glb");
const HELMET: &[u8] = include_bytes!("../../assets/models/helmet.glb");
const GLOVE: &[u8] = include_bytes!("../../assets/models/glove.glb");
const GUARD: &[u8] = include_bytes!("../../assets/models/guard.glb");

/// Declares the pieces, each with its object's name.
macro_rules! pieces {
    ($($Piece:ident: $name:literal),+ $(,)?) => {
        /// One object of a file in `assets/models`. Its number is its part in the [`Model`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Piece {
            $($Piece,)+
        }

        const NAMES: &[&str] = &[$($name,)+];
    };
}

pieces! {
    RevolverFrame: "revolver_frame", RevolverCylinder: "revolver_cylinder",
    RevolverHammer: "revolver_hammer", RoundPlain: "round_plain", RoundRicochet: "round_ricochet",
    RoundSpent: "round_spent", Loader: "loader", Bomb: "bomb", BombLight: "bomb_light",
    BombSite: "bomb_site", Exit: "exit", TargetFrame: "target_frame", TargetCore: "target_core",
    Glove: "glove", Holster: "holster",
    Knife: "knife", CameraMount: "camera_mount", CameraHead: "camera_head",
    CameraLight: "camera_light", AlarmPanel: "alarm_panel", AlarmLight: "alarm_light",
    SwitchPlate: "switch_plate", SwitchLever: "switch_lever", SwitchLight: "switch_light",
    Terminal: "terminal", TerminalLight: "terminal_light", Gauge: "gauge", Guard: "guard",
    Shotgun: "shotgun", Shell: "shell", ShellLight: "shell_light", ShellClip: "shell_clip",
    LauncherGrip: "launcher_grip", LauncherBarrel: "launcher_barrel",
    LauncherLight: "launcher_light", LauncherMount: "launcher_mount", LauncherPost: "launcher_post",
    Drone: "drone", DroneLight: "drone_light", DroneMirror: "drone_mirror", Barrier: "barrier",
    Player: "player", Helmet: "helmet",
}

pub fn load() -> Model {
    let mut kit = Model::default();
    for bytes in [THINGS, GLOVE, GUARD, PLAYER, HELMET] {
        let GltfFile { objects, looks, .. } =
            GltfFile::parse(bytes, None).expect("the built-in kit is valid glTF");
        for object in objects {
            let part = NAMES.iter().position(|&name| name == object.name);
            let placed =
                |mesh: Mesh| Mesh { part, material: kit.materials.len() + mesh.material, ..mesh };
            kit.meshes.extend(object.meshes.into_iter().map(placed));
        }
        for mut material in looks.materials {
            let images = [
                &mut material.colour_image,
                &mut material.glow_image,
                &mut material.normal_image,
                &mut material.finish_image,
            ];
            images.into_iter().flatten().for_each(|image| *image += kit.images.len());
            kit.materials.push(material);
        }
        kit.images.extend(looks.images);
    }
    kit
}

pub fn guard_rig() -> Rig {
    read_rig(GUARD).expect("the built-in guard has a skeleton")
}

pub fn glove_rig() -> Rig {
    read_rig(GLOVE).expect("the built-in glove has a skeleton")
}

pub fn player_rig() -> Rig {
    read_rig(PLAYER).expect("the built-in body has a skeleton")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_piece_has_a_mesh_and_every_mesh_a_piece() {
        let kit = load();
        for (piece, name) in NAMES.iter().enumerate() {
            assert!(kit.meshes.iter().any(|mesh| mesh.part == Some(piece)), "{name}");
        }
        assert!(kit.meshes.iter().all(|mesh| mesh.part.is_some()));
    }

    #[test]
    fn the_guards_bones_come_after_their_parents() {
        let bones = guard_rig().bones;
        assert!(bones.iter().enumerate().all(|(index, bone)| bone.parent < Some(index)));
    }
}
