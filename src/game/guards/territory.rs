//! What guards know of a level before play: its mesh, their beats, and its nooks.

use glam::Vec3;

use crate::content::level::{EntityKind, Level};
use crate::fault::{Fault, did_you_mean};
use crate::game::Stage;
use crate::game::navigation::{NavMesh, Spot};
use crate::game::solids::Solids;
use crate::math::{Bounds, compass, level};

/// The mesh reaches this far beyond the outermost entity.
const OUTSKIRTS: f32 = 30.0;
/// And no further than this from the first guard: rerecast counts cells in 16 bits.
const FURTHEST: f32 = 500.0;
/// How far aside, below and above something the mesh may lie for it to be on it.
const PLACED: Vec3 = Vec3::new(0.6, 1.8, 0.6);
const SENSED: Vec3 = Vec3::new(1.2, 4.0, 0.6);
/// Anything with walls further off than this is taken for a room.
const LARGEST_BLOCK: f32 = 3.0;
const NOOK_SPACING: f32 = 1.2;
const WAIST: Vec3 = Vec3::new(0.0, 0.7, 0.0);

#[derive(Default)]
pub struct Territory {
    pub mesh: NavMesh,
    /// One for each guard.
    pub beats: Vec<Beat>,
    pub nooks: Vec<Nook>,
    /// For each polygon, the entities of the doors that may cross it.
    doors: Vec<Vec<usize>>,
    pub warnings: Vec<Fault>,
}

pub struct Beat {
    pub entity: usize,
    pub post: Option<Spot>,
    /// With none, it stands at its post.
    pub stops: Vec<Stop>,
}

pub struct Stop {
    pub spot: Spot,
    pub yaw: f32,
    pub wait: f32,
}

/// A place beside something, to hide in or to take cover at.
pub struct Nook {
    pub spot: Spot,
    /// The level direction to that thing.
    pub wall: Vec3,
    /// On how many of eight sides it is closed in.
    pub enclosure: u8,
}

impl Territory {
    pub fn survey(level: &Level, solids: &Solids) -> Self {
        let mut territory = Self::default();
        let routes =
            level.entities.iter().enumerate().filter_map(|(entity, placed)| match &placed.kind {
                EntityKind::Guard { route } => Some((entity, route)),
                _ => None,
            });
        let routes: Vec<_> = routes.collect();
        if let Some(bounds) = extent(level) {
            territory.mesh = NavMesh::bake(level, bounds).unwrap_or_else(|error| {
                let problem = format!("no navigation mesh can be made of it ({error})");
                territory
                    .warnings
                    .push(Fault::new(problem, "simplify its solid meshes, or make details decor"));
                NavMesh::default()
            });
        }
        territory.nooks = nooks(&territory.mesh, solids);
        territory.doors = doors_by_polygon(&territory.mesh, level);
        for (entity, route) in routes {
            let post = territory
                .find(level.entities[entity].pose.position, PLACED, None, solids)
                .filter(|&post| !is_buried(post, solids));
            let stops = territory.stops(post, route, level, solids).unwrap_or_else(|fault| {
                territory.warnings.push(fault.in_object(&level.entities[entity].name));
                Vec::new()
            });
            territory.beats.push(Beat { entity, post, stops });
        }
        territory
    }

    fn stops(
        &self,
        post: Option<Spot>,
        route: &[String],
        level: &Level,
        solids: &Solids,
    ) -> Result<Vec<Stop>, Fault> {
        let fault = |problem: String, cure: String| {
            Fault::new(format!("{problem}, so it stands at its post"), cure)
        };
        let room = "on a floor with 0.3 m of room all round and 1.8 m overhead";
        let post = post.ok_or_else(|| {
            fault("this guard is off the navigation mesh".into(), format!("put it {room}"))
        })?;
        let is_waypoint = |kind: &EntityKind| matches!(kind, EntityKind::Waypoint { .. });
        let stop = |name: &String| {
            let placed = level.named(name).map(|entity| &level.entities[entity]);
            let Some((placed, &EntityKind::Waypoint { wait })) =
                placed.map(|placed| (placed, &placed.kind))
            else {
                let known = level.entities.iter().filter(|entity| is_waypoint(&entity.kind));
                let cure = did_you_mean(name, known.map(|entity| entity.name.as_str()));
                return Err(fault(format!("its route has `{name}`, which is no waypoint"), cure));
            };
            let spot =
                self.find(placed.pose.position, PLACED, Some(post), solids).ok_or_else(|| {
                    let cure = format!("put the waypoint {room}, and join it by doors or stairs");
                    fault(format!("it cannot reach waypoint `{}`", placed.name), cure)
                })?;
            Ok(Stop { spot, yaw: placed.pose.yaw(), wait })
        };
        route.iter().map(stop).collect()
    }

    /// The floor under something seen or heard. With `from`, only one that can be walked to.
    pub fn below(&self, point: Vec3, from: Option<Spot>, stage: &Stage) -> Option<Spot> {
        self.find(point, SENSED, from, &stage.solids)
    }

    /// Where to stand to work a device.
    pub fn before(&self, entity: usize, from: Spot, stage: &Stage) -> Option<Spot> {
        let pose = stage.level.entities[entity].pose;
        let front =
            stage.solids.reach(pose * (Vec3::NEG_Z * 0.02), pose * (Vec3::NEG_Z * 0.6), 0.0);
        self.below(front, Some(from), stage)
    }

    pub fn doors_in(&self, polygon: usize) -> &[usize] {
        &self.doors[polygon]
    }

    fn find(&self, point: Vec3, reach: Vec3, from: Option<Spot>, solids: &Solids) -> Option<Spot> {
        let (aside, below, above) = reach.into();
        let bounds = Bounds {
            min: point - Vec3::new(aside, below, aside),
            max: point + Vec3::new(aside, above, aside),
        };
        let mut spots = self.mesh.spots_near(point, bounds).into_iter();
        spots.find(|&spot| {
            // The point may lie on a wall or a floor, or a little in it.
            let over = spot.point + WAIST;
            from.is_none_or(|from| self.mesh.are_joined(from, spot))
                && solids.is_free_of(
                    over,
                    point.with_y(point.y.max(spot.point.y + 0.1)).move_towards(over, 0.05),
                    |hit| hit.entity.is_none() || hit.surface.glass,
                )
        })
    }
}

/// Meshes are hollow, so the mesh has an island inside each large one.
fn is_buried(spot: Spot, solids: &Solids) -> bool {
    let leaves_a_solid =
        |way| solids.ray(spot.point + WAIST, way, LARGEST_BLOCK).is_some_and(|hit| hit.is_exit);
    compass(4).chain([Vec3::Y]).all(leaves_a_solid)
}

pub fn extent(level: &Level) -> Option<Bounds> {
    let guard = level.entities.iter().find(|it| matches!(it.kind, EntityKind::Guard { .. }))?;
    let used =
        Bounds::of(level.entities.iter().map(|entity| entity.pose.position))?.grown(OUTSKIRTS);
    // An odd margin, so that walls at round numbers do not lie exactly between two cells.
    let solid = level.bounds()?.grown(0.513);
    // There must be headroom over the highest floor.
    let (min, max) = (used.min.max(solid.min), used.max.min(solid.max + Vec3::Y * 2.0));
    let post = guard.pose.position;
    let (min, max) = (min.max(post - FURTHEST), max.min(post + FURTHEST));
    min.cmplt(max).all().then_some(Bounds { min, max })
}

fn nooks(mesh: &NavMesh, solids: &Solids) -> Vec<Nook> {
    let mut nooks: Vec<Nook> = Vec::new();
    for (index, polygon) in mesh.polygons.iter().enumerate() {
        for ([from, to], _) in polygon.edges().filter(|(_, beyond)| beyond.is_none()) {
            let wall = level(to - from).cross(Vec3::Y).normalize_or_zero();
            let count = (from.distance(to) / NOOK_SPACING).ceil();
            for place in 0..count as u32 {
                let edge = mesh.nearest_in(index, from.lerp(to, (place as f32 + 0.5) / count));
                let spot = mesh.slide(edge, wall * -0.2);
                let is_closed = |way: Vec3, range: f32| {
                    solids
                        .ray_where(spot.point + WAIST, way, range, |hit| hit.entity.is_none())
                        .is_some()
                };
                if is_closed(wall, 0.9) && from.distance(to) > 0.5 {
                    let enclosure = compass(8).filter(|&way| is_closed(way, 1.5)).count() as u8;
                    nooks.push(Nook { spot, wall, enclosure });
                }
            }
        }
    }
    nooks
}

fn doors_by_polygon(mesh: &NavMesh, level: &Level) -> Vec<Vec<usize>> {
    let mut doors = vec![Vec::new(); mesh.polygons.len()];
    for solid in &level.solids {
        let door = solid
            .entity
            .filter(|&entity| matches!(level.entities[entity].kind, EntityKind::Door { .. }));
        let Some((door, leaf)) =
            door.zip(Bounds::of(solid.triangles.as_flattened().iter().copied()))
        else {
            continue;
        };
        let sill = Bounds { max: leaf.max.with_y(leaf.min.y), ..leaf }.grown(0.5);
        for spot in mesh.spots_near(sill.centre(), sill) {
            doors[spot.polygon].push(door);
        }
    }
    doors
}
