//! Spreads from island to island, by the least demanding moves first.

use std::collections::{BTreeMap, VecDeque};

use glam::Vec3;

use super::goals;
use super::locks::{self, Locks};
use super::moves::Move;
use super::room::Room;
use super::survey::{Link, Survey, widened};
use crate::content::level::{EntityKind, Level};
use crate::content::rules::Rules;
use crate::math::Bounds;

pub struct Search<'a> {
    pub level: &'a Level,
    pub survey: Survey<'a>,
    pub locks: Locks<'a>,
    /// The first spawn's entity, and its place if it has one.
    pub spawn: Option<(usize, Option<usize>)>,
    /// What came of each move that has been tried between two islands.
    tried: BTreeMap<([usize; 2], Move), Option<Link>>,
}

/// How each island was come to.
pub struct Spread(Vec<Arrival>);

#[derive(Clone, Copy)]
enum Arrival {
    Never,
    Start(usize),
    By(Link),
}

/// The links from one place to another. Between them, the way stays on one island.
#[derive(Clone, Debug)]
pub struct Way {
    pub start: usize,
    pub links: Vec<Link>,
    pub end: usize,
}

impl<'a> Search<'a> {
    pub fn new(level: &'a Level, rules: &'a Rules) -> Self {
        let spawn = level.all(EntityKind::Spawn).next();
        let position = spawn.map(|(_, spawn)| spawn.pose.position).unwrap_or_default();
        let room = Room { solids: locks::obstacles(level), tuning: &rules.tuning };
        let survey = Survey::new(level, position, room);
        let spawn = spawn.map(|(entity, _)| (entity, survey.landing(position)));
        Self { level, locks: Locks::new(level, &survey), survey, spawn, tried: BTreeMap::new() }
    }

    pub fn stations(&self, entity: usize) -> Vec<usize> {
        goals::stations(entity, self.level, &self.survey)
    }

    pub fn everywhere(&mut self) -> Spread {
        let start = self.spawn.and_then(|(_, start)| start);
        self.spread(start.as_slice(), None)
    }

    /// Goes on from some places until the entities `wanted` can all be used, or with `None` until
    /// there is nowhere left to go.
    pub fn spread(&mut self, starts: &[usize], wanted: Option<&[usize]>) -> Spread {
        loop {
            if let Some(spread) = self.spread_until_opened(starts, wanted) {
                return spread;
            }
            self.tried.retain(|_, link| link.is_some());
        }
    }

    /// `None` if a door or a gate opens, after which all must be tried again.
    fn spread_until_opened(
        &mut self,
        starts: &[usize],
        wanted: Option<&[usize]>,
    ) -> Option<Spread> {
        let mut missing: Option<Vec<_>> =
            wanted.map(|wanted| wanted.iter().map(|&entity| self.stations(entity)).collect());
        let mut spread = Spread(vec![Arrival::Never; self.survey.islands.all.len()]);
        let mut waiting = Move::ALL.map(|by| (by, VecDeque::new()));
        let mut arrivals: Vec<_> = starts.iter().map(|&at| (at, Arrival::Start(at))).collect();
        loop {
            for (place, arrival) in arrivals.drain(..) {
                let island = self.survey.islands.of[place];
                if self.locks.work_from(island, &mut self.survey) {
                    return None;
                }
                spread.0[island] = arrival;
                waiting.iter_mut().for_each(|(_, queue)| queue.push_back(island));
            }
            if let Some(missing) = &mut missing {
                missing.retain(|stations| spread.way_to(stations, &self.survey).is_none());
            }
            let next = waiting.iter_mut().find_map(|(by, queue)| Some((*by, queue.pop_front()?)));
            let is_done = missing.as_ref().is_some_and(Vec::is_empty);
            let Some((by, island)) = next.filter(|_| !is_done) else { return Some(spread) };
            let links = self.links_from(island, by, &spread);
            arrivals.extend(links.into_iter().map(|link| (link.to, Arrival::By(link))));
        }
    }

    fn links_from(&mut self, start: usize, by: Move, spread: &Spread) -> Vec<Link> {
        let Self { survey, tried, .. } = self;
        let scope @ Bounds { min, max } = by.scope(survey.room.tuning);
        let within = widened(survey.islands.all[start].bounds, min, max);
        let ends = survey.islands.all.iter().enumerate().filter(|&(end, island)| {
            !spread.has(end) && !island.is_buried && island.bounds.meets(within)
        });
        let link = |(end, _)| {
            *tried.entry(([start, end], by)).or_insert_with(|| survey.link([start, end], by, scope))
        };
        ends.filter_map(link).collect()
    }
}

impl Spread {
    pub fn has(&self, island: usize) -> bool {
        !matches!(self.0[island], Arrival::Never)
    }

    /// The places to stand that it has come to, with whether each is by a wall or a brink.
    pub fn floors(&self, survey: &Survey<'_>) -> Vec<(Vec3, bool)> {
        let places = survey.places.all.iter().zip(&survey.islands.of);
        let floors = places.filter(|(place, island)| !place.is_hold() && self.has(**island));
        floors.map(|(place, _)| (place.point, place.is_rim)).collect()
    }

    /// Whether there is room to stand by a point of a floor, but no way there.
    pub fn misses(&self, point: Vec3, Survey { places, islands, .. }: &Survey<'_>) -> bool {
        let beside = places.around(places.cell_of(point), 1).filter(|&place| {
            !places.all[place].is_hold() && (places.all[place].point.y - point.y).abs() < 0.3
        });
        let gap = |&place: &usize| places.all[place].point.distance_squared(point);
        let nearest = beside.min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|it| islands.of[it]);
        nearest.is_some_and(|island| !self.has(island) && !islands.all[island].is_buried)
    }

    /// To whichever of some places takes the fewest links.
    pub fn way_to(&self, places: &[usize], survey: &Survey<'_>) -> Option<Way> {
        let way = |&end: &usize| {
            let (mut links, mut at) = (Vec::new(), end);
            loop {
                match self.0[survey.islands.of[at]] {
                    Arrival::Never => return None,
                    Arrival::Start(start) => return Some(Way { start, links, end }),
                    Arrival::By(link) => {
                        links.insert(0, link);
                        at = link.from;
                    }
                }
            }
        };
        places.iter().filter_map(way).min_by_key(|way| way.links.len())
    }
}
