//! Turns "go there", or "go there unnoticed", into plain moves.

mod forecast;
mod lattice;
mod stealth;

use glam::Vec3;

use super::Move;
use crate::game::Game;
use crate::math::{nearest_on_plan, plan_distance};
use forecast::Forecast;
use lattice::{Lattice, Passage};
use stealth::Search;

/// Places no further than this off a straight line are walked past without turning.
const STRAIGHT: f32 = 0.12;
const LONGEST_LINE: f32 = 8.0;

pub struct Wayfinder {
    lattice: Lattice,
    /// What the last stealthy way relies on.
    forecast: Option<Forecast>,
}

impl Wayfinder {
    pub fn new(game: &Game) -> Self {
        Self { lattice: Lattice::new(game), forecast: None }
    }

    /// Somewhere to stand, as near as may be to something, that can be walked to from `from`.
    pub fn stand_by(&self, point: Vec3, from: Vec3, game: &Game) -> Option<Vec3> {
        const WITHIN_REACH: f32 = 0.7;
        let places = &self.lattice.places;
        let from = self.lattice.nearest(from, game, |_| true)?;
        let ways = self.lattice.ways_to(from, &vec![0.0; places.len()], game);
        let astray = |place: &Vec3| (plan_distance(*place, point) - WITHIN_REACH).abs();
        let joined = places.iter().zip(ways).filter_map(|(&place, way)| way.map(|_| place));
        let suits = |place: &Vec3| {
            let eye = *place + Vec3::Y * game.stage.rules.settings.player.eye_height;
            astray(place) < 1.0
                && (-0.5..2.3).contains(&(point.y - place.y))
                && game.stage.solids.is_clear(eye, point.move_towards(eye, 0.1))
        };
        joined.filter(suits).min_by(|a, b| astray(a).total_cmp(&astray(b)))
    }

    /// As far as the next door, after which it looks again.
    pub fn go(&self, goal: Vec3, game: &Game) -> Option<Vec<Move>> {
        let lattice = &self.lattice;
        let [mut place, end] = self.ends(goal, game)?;
        let ways = lattice.ways_to(end, &lattice.detours(game), game);
        let (mut points, mut last) =
            (vec![lattice.places[place]], vec![Move::Walk(goal.x, goal.z)]);
        while place != end {
            let (_, next) = ways[place]?;
            let mut passages = lattice.open_passages(game);
            if let Some(passage) = passages.find(|way| [way.from, way.to] == [place, next]) {
                let through = passage.through.into_iter().chain([lattice.places[next]]);
                let walks = through.map(|point| Move::Walk(point.x, point.z));
                last = walks.chain([Move::Go(goal.into())]).collect();
                break;
            }
            points.push(lattice.places[next]);
            place = next;
        }
        let walks = corners(&points).into_iter().map(|point| Move::Walk(point.x, point.z));
        Some(walks.chain(last).collect())
    }

    pub fn steal(&mut self, goal: Vec3, stay_seconds: f32, game: &Game) -> Option<Vec<Move>> {
        if game.state.guards.is_empty() && game.state.cameras.is_empty() {
            return self.go(goal, game);
        }
        let ([start, end], lattice) = (self.ends(goal, game)?, &self.lattice);
        let detours = &lattice.detours(game);
        let ways = &lattice.ways_to(end, detours, game);
        ways[start]?;
        let forecast = self.forecast.insert(Forecast::new(game));
        let lights = vec![None; lattice.places.len()];
        let way = Search { game, lattice, forecast, detours, ways, lights }.run(
            start,
            end,
            stay_seconds,
        )?;
        let mut moves = Vec::new();
        for waypoint in way {
            let point = lattice.places[waypoint.place];
            if let Some(Passage { door, through, .. }) = waypoint.passage {
                let points = through.into_iter().chain([point]);
                moves.extend(points.map(|point| Move::Slip(point.x, point.z)));
                moves.push(Move::Shut(door));
            }
            moves.push(Move::Due(point.x, point.z, forecast.clock_at(waypoint.beat)));
        }
        moves.push(Move::Slip(goal.x, goal.z));
        Some(moves)
    }

    /// Whether every guard is where the last stealthy way has it.
    pub fn is_as_forecast(&mut self, game: &Game) -> bool {
        self.forecast.as_mut().is_some_and(|forecast| forecast.holds(game))
    }

    fn ends(&self, goal: Vec3, game: &Game) -> Option<[usize; 2]> {
        let nearest = |point| self.lattice.nearest(point, game, |_| true);
        Some([nearest(game.player().body.feet)?, nearest(goal)?])
    }
}

/// The points at which a way turns, its ends included.
fn corners(points: &[Vec3]) -> Vec<Vec3> {
    let (mut corners, mut from) = (vec![points[0]], 0);
    while from + 1 < points.len() {
        let is_straight = |&to: &usize| {
            let [start, end] = [points[from], points[to]];
            let is_on_it =
                |&point: &Vec3| plan_distance(nearest_on_plan(point, start, end), point) < STRAIGHT;
            start.distance(end) < LONGEST_LINE && points[from..to].iter().all(is_on_it)
        };
        from = (from + 2..points.len()).take_while(is_straight).last().unwrap_or(from + 1);
        corners.push(points[from]);
    }
    corners
}
