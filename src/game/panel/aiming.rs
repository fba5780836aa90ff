//! After an order that needs a place, the hand that gave it points the place out. A decoy is
//! acted out first.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::game::drone::decoy::Act;
use crate::game::drone::mirror::Quarry;
use crate::game::drone::{self, Denial, Request, hacking};
use crate::game::event::{EventKind, Log};
use crate::game::player::Player;
use crate::game::{Stage, State};
use crate::input::count_down;
use crate::math::{Pose, Side};

const PATIENCE_SECONDS: f32 = 12.0;
const FURTHEST: f32 = 60.0;
/// The cosine of how far the ray may be from a thing and still pick it out.
const SNAP: f32 = 0.9;
/// The drone stops this far off the surface that is pointed at, and this high over a floor.
const STAND_OFF: f32 = 0.6;
const HOVER: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    Hack,
    Distract,
    Park,
    Turn,
    /// These two are for a decoy.
    Act,
    Project,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Aiming {
    pub question: Question,
    pub hand: Side,
    /// What the ray picks out now, and what a pull of the trigger would come to.
    pub point: Vec3,
    pub answer: Result<Request, Denial>,
    /// How much longer it waits, or records.
    pub seconds: f32,
}

impl Question {
    /// With no place yet.
    fn request(self) -> Request {
        match self {
            Self::Hack => Request::Hack { entity: 0, stand: Vec3::ZERO },
            Self::Distract => Request::Distract(Vec3::ZERO),
            Self::Park => Request::Mirror(Vec3::ZERO),
            Self::Turn => Request::Turn(Quarry::Point(Vec3::ZERO)),
            Self::Act | Self::Project => Request::Decoy { feet: Vec3::ZERO, hover: Vec3::ZERO },
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Hack => "Point at a lock, terminal or camera",
            Self::Distract => "Point where it should make a noise",
            Self::Park => "Point where it should park",
            Self::Turn => "Point at the target",
            Self::Act => "Act out what the decoy is to do",
            Self::Project => "Point where the decoy should begin",
        }
    }
}

impl Aiming {
    /// Nothing, if the order would be refused wherever it went. A parked mirror is only turned.
    pub(super) fn begin(
        question: Question,
        hand: Side,
        state: &mut State,
        index: usize,
        stage: &Stage,
        log: &mut Log<'_>,
    ) -> Option<Self> {
        let is_parked = state.drones[index].perch().is_some();
        let question =
            if question == Question::Park && is_parked { Question::Turn } else { question };
        if let Err(denial) = drone::vet(question.request(), state, index, stage) {
            drone::refuse(question.request(), denial, state, index, log);
            return None;
        }
        let (point, answer) = look_along(question, hand, state, index, stage);
        let act_seconds = stage.rules.tuning.drone.act_seconds;
        let seconds = if question == Question::Act { act_seconds } else { PATIENCE_SECONDS };
        Some(Self { question, hand, point, answer, seconds })
    }
}

pub(super) fn point_out(state: &mut State, index: usize, stage: &Stage, log: &mut Log<'_>) {
    let Some(mut aiming) = state.panels[index].aiming.take() else {
        state.panels[index].act = Act::default();
        return;
    };
    let Aiming { question, hand, .. } = aiming;
    if question == Question::Act {
        state.panels[index].aiming = act_out(aiming, state, index, stage, log);
        return;
    }
    let has_lost_its_mirror = question == Question::Turn && state.drones[index].perch().is_none();
    // One who is being shot wants the trigger back.
    if count_down(&mut aiming.seconds)
        || has_lost_its_mirror
        || state.players[index].was_just_hurt()
    {
        return;
    }
    (aiming.point, aiming.answer) = look_along(question, hand, state, index, stage);
    state.panels[index].aiming = Some(aiming);
    if !confirms(&mut state.players[index], hand) {
        return;
    }
    match aiming.answer {
        Ok(request) => {
            let is_taken = drone::order(request, state, index, stage, log);
            let next = Aiming { question: Question::Turn, seconds: PATIENCE_SECONDS, ..aiming };
            state.panels[index].aiming = (is_taken && question == Question::Park).then_some(next);
        }
        Err(denial) => drone::refuse(question.request(), denial, state, index, log),
    }
}

/// The pull of the trigger then means nothing else.
fn confirms(player: &mut Player, hand: Side) -> bool {
    let trigger = &mut player.controls.trigger[hand];
    let is_pulled = trigger.was_pressed() && player.tracking.hands[hand].tracked;
    if is_pulled {
        trigger.capture();
    }
    is_pulled
}

/// Records one step. Returns what is being asked after it.
fn act_out(
    mut aiming: Aiming,
    state: &mut State,
    index: usize,
    stage: &Stage,
    log: &mut Log<'_>,
) -> Option<Aiming> {
    let mut act = std::mem::take(&mut state.panels[index].act);
    let (is_first, left) = (act.beats.is_empty(), aiming.seconds.ceil());
    act.record(state, index, stage);
    state.panels[index].act = act;
    let player = &mut state.players[index];
    if player.was_just_hurt() {
        return None;
    }
    if confirms(player, aiming.hand) || count_down(&mut aiming.seconds) {
        let seconds = stage.rules.tuning.drone.act_seconds - aiming.seconds;
        log.push(EventKind::DecoyActed { seconds }, player.neck());
        return Aiming::begin(Question::Project, aiming.hand, state, index, stage, log);
    }
    if is_first || aiming.seconds.ceil() < left {
        log.push(EventKind::DecoyCount { left: aiming.seconds.ceil() }, player.neck());
    }
    Some(aiming)
}

fn look_along(
    question: Question,
    hand: Side,
    state: &State,
    index: usize,
    stage: &Stage,
) -> (Vec3, Result<Request, Denial>) {
    let (player, tuning) = (&state.players[index], &stage.rules.tuning.drone);
    let palm =
        stage.solids.reach(player.eyes(&stage.solids), player.hands[hand].grip.position, 0.03);
    let ray = Pose::new(palm, player.hands[hand].aim.rotation);
    let hit = stage.solids.ray(ray.position, ray.forward(), FURTHEST);
    let end = hit.map_or(ray * (Vec3::NEG_Z * FURTHEST), |hit| hit.point);
    match question {
        Question::Hack => {
            let is_near = |point: Vec3| point.distance(player.neck()) <= tuning.hack_range;
            let marks = hacking::marks(state, player.neck(), stage);
            let (near, far): (SmallVec<[_; 32]>, SmallVec<[_; 32]>) =
                marks.partition(|&(point, _)| is_near(point));
            let in_sight = far.into_iter().filter(|&(point, _)| {
                stage.solids.is_clear(ray.position, point.move_towards(ray.position, 0.3))
            });
            match (most_aligned(ray, near.into_iter()), most_aligned(ray, in_sight)) {
                (Some((point, request)), _) => (point, Ok(request)),
                (None, Some((point, _))) => (point, Err(Denial::OutOfRange)),
                (None, None) => (end, Err(Denial::NothingToHack)),
            }
        }
        Question::Distract | Question::Park => {
            let Some(hit) = hit.filter(|hit| hit.distance <= tuning.range) else {
                return (end, Err(Denial::OutOfRange));
            };
            let off = if hit.normal.y > 0.7 { HOVER } else { STAND_OFF };
            let place = stage.solids.reach(end + hit.normal * 0.01, end + hit.normal * off, 0.2);
            let request =
                if question == Question::Park { Request::Mirror } else { Request::Distract };
            drone::room_near(place, &stage.solids)
                .map_or((end, Err(Denial::NoPath)), |place| (place, Ok(request(place))))
        }
        Question::Act => (end, Ok(question.request())),
        Question::Project => {
            let hit = hit.filter(|hit| hit.distance <= tuning.range).ok_or(Denial::OutOfRange);
            (end, hit.and_then(|hit| state.panels[index].act.place_at(hit, stage)))
        }
        Question::Turn => {
            let perch = state.drones[index].perch().unwrap_or(end);
            let (point, quarry) = most_aligned(ray, Quarry::all_seen_from(perch, state, stage))
                .unwrap_or((end, Quarry::Point(end)));
            (point, Ok(Request::Turn(quarry)))
        }
    }
}

fn most_aligned<T>(ray: Pose, things: impl Iterator<Item = (Vec3, T)>) -> Option<(Vec3, T)> {
    let alignment = |point: Vec3| (point - ray.position).normalize_or_zero().dot(ray.forward());
    things
        .filter(|thing| alignment(thing.0) >= SNAP)
        .max_by(|a, b| alignment(a.0).total_cmp(&alignment(b.0)))
}
