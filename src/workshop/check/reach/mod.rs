//! Whether a mission can be won: a search from the spawn that knows every move.
//!
//! The level is sampled into [`places`] to stand or hang. Those that walking or climbing joins make
//! [`islands`], and the [`moves`] that may be one-way are tried between islands, only as needed.

mod floors;
mod goals;
mod holds;
mod islands;
mod locks;
mod moves;
mod places;
mod room;
mod search;
mod survey;
mod trails;

use glam::Vec3;
use serde::Serialize;

use super::blame;
use crate::content::level::EntityKind;
use crate::fault::Fault;
use crate::math::plan_distance;
use search::Way;

pub use search::{Search, Spread};
pub use trails::{Leg, Trails};

#[derive(Clone, Debug, Serialize)]
pub struct Objective {
    pub name: String,
    pub kind: &'static str,
    pub reached: bool,
    /// Other than walking, on the way that was found to it.
    pub moves: Vec<&'static str>,
    #[serde(skip)]
    pub entity: usize,
    /// From the spawn, or to an exit from a site.
    #[serde(skip)]
    pub way: Option<Way>,
}

#[derive(Default)]
pub struct Verdict {
    pub objectives: Vec<Objective>,
    pub faults: Vec<Fault>,
}

pub fn judge(search: &mut Search<'_>) -> Verdict {
    let level = search.level;
    let Some((spawn, start)) = search.spawn else { return Verdict::default() };
    let Some(start) = start else {
        let cure = "put it on a floor, 0.3 m from any wall and with room overhead";
        let fault =
            blame(level, spawn, Fault::new("there is no room to stand at this spawn", cure));
        return Verdict { faults: vec![fault], ..Verdict::default() };
    };
    let word = |entity: usize| Some((entity, goals::objective_word(&level.entities[entity].kind)?));
    let (wanted, words): (Vec<_>, Vec<_>) = (0..level.entities.len()).filter_map(word).unzip();
    let spread = search.spread(&[start], Some(&wanted));

    let mut verdict = Verdict::default();
    for (entity, kind) in wanted.into_iter().zip(words) {
        let way = spread.way_to(&search.stations(entity), &search.survey);
        if way.is_none() {
            verdict.faults.push(blame(level, entity, out_of_reach(entity, kind, &spread, search)));
        }
        let (name, reached) = (level.name(entity), way.is_some());
        let moves = way.as_ref().map(|way| moves_of(way, search)).unwrap_or_default();
        verdict.objectives.push(Objective { name, kind, reached, moves, entity, way });
    }
    judge_escapes(&mut verdict, &spread, search);
    verdict
}

/// Drops are one-way, so each site must lead on to an exit, and of any two one must lead to the other.
fn judge_escapes(verdict: &mut Verdict, from_spawn: &Spread, search: &mut Search<'_>) {
    let level = search.level;
    let reached = |kind: EntityKind| -> Vec<usize> {
        let reached = verdict.objectives.iter().filter(|objective| objective.reached);
        reached.map(|it| it.entity).filter(|&it| level.entities[it].kind == kind).collect()
    };
    let (sites, exits) = (reached(EntityKind::BombSite), reached(EntityKind::Exit));
    let mut cut_off = Vec::new();
    for &site in &sites {
        let mut starts = search.stations(site);
        starts.retain(|&place| from_spawn.has(search.survey.islands.of[place]));
        let spread = search.spread(&starts, Some(&[sites.as_slice(), &exits].concat()));
        let way_to = |entity: usize| spread.way_to(&search.stations(entity), &search.survey);
        let mut fault = |problem: String| {
            let cure = "add stairs, holds or a door by which to go on";
            verdict.faults.push(blame(level, site, Fault::new(problem, cure)));
        };
        if let Some(&exit) = exits.first().filter(|_| exits.iter().all(|&it| way_to(it).is_none()))
        {
            fault(format!("no move leads from this bomb site to exit \"{}\"", level.name(exit)));
        }
        for exit in verdict.objectives.iter_mut().filter(|it| exits.contains(&it.entity)) {
            exit.way = way_to(exit.entity).or(exit.way.take());
        }
        for &other in sites.iter().filter(|&&other| way_to(other).is_none()) {
            if cut_off.contains(&(other, site)) {
                let other = level.name(other);
                fault(format!("no move leads between this bomb site and \"{other}\", either way"));
            }
            cut_off.push((site, other));
        }
    }
    verdict.faults.extend(short_fuse(&sites, &exits, search));
}

/// Even in a straight line, by every fast move at once.
fn short_fuse(sites: &[usize], exits: &[usize], search: &Search<'_>) -> Option<Fault> {
    let (level, tuning) = (search.level, search.survey.room.tuning);
    let at = |entity: usize| level.entities[entity].pose.position;
    let pairs = sites.iter().flat_map(|&site| exits.iter().map(move |&exit| (site, exit)));
    let lengths = pairs.map(|(site, exit)| (plan_distance(at(site), at(exit)), exit));
    let (length, exit) = lengths.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let speed = 2.0 * tuning.walk.speed + tuning.dash.distance / tuning.dash.cooldown;
    let fuse = level.brief().fuse;
    (length > tuning.teleport.reserve + tuning.dash.distance + speed * fuse).then(|| {
        let problem =
            format!("this exit is {length:.0} m from a site, too far for a fuse of {fuse} s");
        blame(level, exit, Fault::new(problem, "raise the mission's `fuse`"))
    })
}

fn moves_of(way: &Way, search: &Search<'_>) -> Vec<&'static str> {
    let all = &search.survey.places.all;
    let mut words = Vec::new();
    for word in way.links.iter().map(|link| link.by.word(&all[link.from], &all[link.to])) {
        if word != "walk" && !words.contains(&word) {
            words.push(word);
        }
    }
    words
}

fn out_of_reach(entity: usize, kind: &str, spread: &Spread, search: &Search<'_>) -> Fault {
    let Search { level, survey, locks, .. } = search;
    let at = level.entities[entity].pose.position;
    let problem = format!("no move reaches this {kind}");
    if search.stations(entity).is_empty() {
        return match survey.room.depth(at) > 0 {
            true => {
                Fault::new(problem + ", which is inside a solid", "move it out, on to a surface")
            }
            false => Fault::new(
                problem + ", which has nowhere to stand or hang beside it",
                "move it to within 2 m of a floor, or put a hold by it",
            ),
        };
    }
    let reached =
        survey.places.all.iter().zip(&survey.islands.of).filter(|(_, it)| spread.has(**it));
    let nearest = reached.map(|(place, _)| place.waist.distance(at)).fold(f32::MAX, f32::min);
    let problem = format!("{problem}: the player gets no nearer than {nearest:.1} m");
    let from_it = |point: Vec3| point.distance(at);
    let gap = |&shut: &usize| from_it(level.entities[shut].pose.position);
    let cure = "join it to the rest by a doorway, stairs, holds, or ground to teleport to";
    match locks.shut.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))) {
        Some(&shut) => Fault::new(
            format!("{problem}, and nothing in reach opens \"{}\"", level.name(shut)),
            format!("wire that to a switch, or {cure}"),
        ),
        None => Fault::new(problem, cure),
    }
}
