//! What a guard believes, how alarmed it is, and how it calms down.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::noises::Noise;
use super::sight::Glimpse;
use super::task::Purpose;
use super::{Guard, World};
use crate::content::voice::Topic;
use crate::game::event::EventKind;
use crate::input::{STEP_SECONDS, count_down};
use crate::math::approach;

/// No sound or report alone makes a guard sure.
const MOST_UNSEEN: f32 = 0.9;
/// Each further small sign adds this much.
const NUDGE: f32 = 0.09;
const FADE_PER_SECOND: f32 = 0.12;
const FADE_DELAY: f32 = 1.5;
/// For this long a lead is not given up for a weaker one.
const FRESH_SECONDS: f32 = 3.0;
/// A lead that has moved less than this is still the same one.
const SAME_PLACE: f32 = 1.5;
/// Long enough to be silenced in.
const FIRST_CALL_SECONDS: f32 = 1.0;
const NEXT_CALL_SECONDS: f32 = 4.0;
const LONGEST_CHASE_SECONDS: f32 = 12.0;
/// A guard still on its way to a lead calms this much later, at most.
const MOST_OVERTIME: f32 = 30.0;
/// A decoy's shimmer leaves a calm guard wondering: short of searching.
const MOST_PUZZLED: f32 = 0.3;
/// It counts as a lead this old: enough to hold the gaze, and not to mask a touch.
const PUZZLING_SECONDS: f32 = 0.6;
const LONG_AGO: f32 = 1e4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alertness {
    Unaware,
    Curious,
    Searching,
    Combat,
}

/// How far a lead is trusted, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Weight {
    Faint,
    Told,
    Plain,
    Beam,
}

/// A reason to think that someone is at a place.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Suspicion {
    pub at: Vec3,
    pub weight: Weight,
    pub topic: Topic,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mind {
    pub alertness: Alertness,
    /// From 0 to 1, which is combat.
    pub awareness: f32,
    /// The last known place.
    pub focus: Vec3,
    /// It has been alarmed before.
    pub edgy: bool,
    /// It is in combat with a decoy, and has seen no player.
    #[serde(default)]
    is_fooled: bool,
    pub since_seen: f32,
    pub(super) since_changed: f32,
    pub(super) since_lead: f32,
    weight: Weight,
    /// Where the lead was when it last made a plan for it, until it has been there.
    pub(super) lead: Option<Vec3>,
    pub(super) is_urgent: bool,
    /// Negative while it finishes following a lead.
    calms_in: f32,
    pub(super) calls_in: Option<f32>,
    pub(super) wants_alarm: bool,
    /// The entity of a door or a lamp to put right.
    pub(super) chore: Option<usize>,
    /// The entities of the bodies that it has found, and not yet reported.
    pub(super) found: Vec<usize>,
    /// Where beams have seemed to come from, and at which step.
    pub(super) tricks: Vec<(Vec3, u64)>,
}

impl Alertness {
    /// The awareness at which it begins.
    pub fn threshold(self) -> f32 {
        [0.0, 0.25, 0.6, 1.0][self as usize]
    }

    fn at(awareness: f32) -> Self {
        let mut levels = [Self::Combat, Self::Searching, Self::Curious].into_iter();
        levels.find(|level| awareness >= level.threshold()).unwrap_or(Self::Unaware)
    }
}

impl Suspicion {
    pub fn report(at: Vec3) -> Self {
        Self { at, weight: Weight::Told, topic: Topic::Respond }
    }
}

impl Mind {
    pub fn new(focus: Vec3) -> Self {
        Self {
            alertness: Alertness::Unaware,
            awareness: 0.0,
            focus,
            edgy: false,
            is_fooled: false,
            since_seen: LONG_AGO,
            since_changed: LONG_AGO,
            since_lead: LONG_AGO,
            weight: Weight::Faint,
            lead: None,
            is_urgent: false,
            calms_in: 0.0,
            calls_in: None,
            wants_alarm: false,
            chore: None,
            found: Vec::new(),
            tricks: Vec::new(),
        }
    }

    /// Whether it would take up a lead of this weight now.
    pub(super) fn heeds(&self, weight: Weight) -> bool {
        let is_outweighed = match weight.cmp(&self.weight) {
            std::cmp::Ordering::Less => self.since_lead < FRESH_SECONDS,
            std::cmp::Ordering::Equal => self.since_lead == 0.0,
            std::cmp::Ordering::Greater => false,
        };
        let is_engaged = self.alertness == Alertness::Combat && self.since_seen < FRESH_SECONDS;
        !is_outweighed && !is_engaged
    }
}

impl Guard {
    pub(super) fn suspect(
        &mut self,
        Suspicion { at, weight, topic }: Suspicion,
        world: &mut World<'_>,
    ) {
        let mind = &mut self.mind;
        if !mind.heeds(weight) {
            return;
        }
        let least = if weight == Weight::Faint { Alertness::Curious } else { Alertness::Searching };
        let roused = (mind.awareness + NUDGE).clamp(least.threshold(), MOST_UNSEEN);
        mind.awareness = mind.awareness.max(roused);
        mind.is_urgent |= weight != Weight::Faint;
        (mind.weight, mind.since_lead, mind.focus) = (weight, 0.0, at);
        let has_moved = self.take_up_lead();
        let grew = self.mind.alertness == Alertness::Curious && weight == Weight::Faint;
        if !self.rouse(if grew { Topic::Search } else { topic }, world) && has_moved {
            world
                .log
                .push(EventKind::GuardSuspects { guard: self.name(world), focus: at }, self.eye());
            if matches!(topic, Topic::Beam | Topic::Trick | Topic::Body) {
                self.say(topic, world);
            }
        }
    }

    /// Takes in `seconds` of seeing a player, or a decoy.
    pub(super) fn see(&mut self, glimpse: Glimpse, seconds: f32, world: &mut World<'_>) {
        let (mind, rules) = (&mut self.mind, &world.stage.rules);
        let is_keen = mind.edgy || mind.alertness >= Alertness::Searching;
        let keenness = rules.skill().sight * if is_keen { rules.tuning.sight.edgy } else { 1.0 };
        let gain = glimpse.strength * keenness * seconds / rules.tuning.sight.seconds;
        if glimpse.is_decoy && mind.alertness <= Alertness::Curious {
            return self.puzzle_over(glimpse.at, gain, world);
        }
        mind.awareness = (mind.awareness + gain).min(1.0);
        (mind.focus, mind.since_seen) = (glimpse.at, 0.0);
        let level = Alertness::at(mind.awareness);
        if level == Alertness::Unaware {
            return;
        }
        self.take_up_lead();
        let topic = [Topic::Glimpse, Topic::Search, Topic::Spotted][level as usize - 1];
        let is_news =
            (self.rouse(topic, world) || self.mind.is_fooled) && level == Alertness::Combat;
        self.mind.is_fooled = is_news && glimpse.is_decoy;
        if is_news && !glimpse.is_decoy {
            let (guard, Glimpse { part, at, .. }) = (self.name(world), glimpse);
            world.log.push(EventKind::Sighting { guard, part, at }, self.eye());
        }
        if level == Alertness::Combat {
            let is_first = self.mind.since_changed == 0.0;
            self.mind.calls_in.get_or_insert(if is_first {
                FIRST_CALL_SECONDS
            } else {
                NEXT_CALL_SECONDS
            });
            (self.mind.wants_alarm, self.mind.is_urgent) = (true, true);
        }
    }

    /// It goes to look, where a player would have it stand and stare.
    fn puzzle_over(&mut self, at: Vec3, gain: f32, world: &mut World<'_>) {
        let mind = &mut self.mind;
        if !mind.heeds(Weight::Faint) {
            return;
        }
        mind.awareness = mind.awareness.max((mind.awareness + gain).min(MOST_PUZZLED));
        (mind.focus, mind.weight) = (at, Weight::Faint);
        mind.since_lead = mind.since_lead.min(PUZZLING_SECONDS);
        if Alertness::at(mind.awareness) > Alertness::Unaware {
            self.take_up_lead();
            self.rouse(Topic::Glimpse, world);
        }
    }

    /// A decoy has been found out. One who was fighting it looks for whoever is behind it.
    pub(super) fn come_to_its_senses(&mut self, world: &mut World<'_>) {
        if std::mem::take(&mut self.mind.is_fooled) && self.mind.alertness == Alertness::Combat {
            (self.mind.calls_in, self.mind.wants_alarm, self.gun.mark) = (None, false, None);
            self.lose_the_player(world);
        }
    }

    /// Returns whether the focus is a new place to go to.
    fn take_up_lead(&mut self) -> bool {
        let focus = self.mind.focus;
        let is_new = self.mind.lead.is_none_or(|lead| lead.distance(focus) > SAME_PLACE);
        if is_new {
            (self.mind.lead, self.mind.chore) = (Some(focus), None);
            if self.purpose().is_some_and(Purpose::yields_to_a_lead) {
                self.drop_task();
            }
        }
        is_new
    }

    /// Rises to the level that its awareness has reached. Returns whether that is a change.
    fn rouse(&mut self, topic: Topic, world: &mut World<'_>) -> bool {
        let (level, tuning) = (Alertness::at(self.mind.awareness), &world.stage.rules.tuning.guard);
        let seconds =
            [0.0, tuning.curious_seconds, tuning.searching_seconds, tuning.combat_seconds];
        self.mind.calms_in = self.mind.calms_in.max(seconds[level as usize]);
        let rises = level > self.mind.alertness;
        if rises {
            self.change_to(level, topic, world);
        }
        rises
    }

    fn change_to(&mut self, state: Alertness, topic: Topic, world: &mut World<'_>) {
        (self.mind.alertness, self.mind.since_changed) = (state, 0.0);
        if !self.is_raising_alarm() {
            self.drop_task();
        }
        let (guard, focus) = (self.name(world), self.mind.focus);
        world.log.push(EventKind::GuardState { guard, state, focus }, self.eye());
        self.say(topic, world);
    }

    pub(super) fn lose_the_player(&mut self, world: &mut World<'_>) {
        self.mind.awareness = MOST_UNSEEN;
        self.change_to(Alertness::Searching, Topic::Lost, world);
    }

    /// Lets one step of time pass.
    pub(super) fn reflect(&mut self, world: &mut World<'_>) {
        let mind = &mut self.mind;
        for since in [&mut mind.since_seen, &mut mind.since_lead, &mut mind.since_changed] {
            *since = (*since + STEP_SECONDS).min(LONG_AGO);
        }
        if mind.since_seen.min(mind.since_lead) > FADE_DELAY {
            let floor = mind.alertness.threshold();
            mind.awareness = approach(mind.awareness, floor, FADE_PER_SECOND * STEP_SECONDS);
        }
        if mind.calls_in.as_mut().is_some_and(count_down) {
            self.call_for_help(world);
        }
        if self.mind.alertness == Alertness::Unaware {
            return;
        }
        self.mind.calms_in -= STEP_SECONDS;
        let is_busy = self.mind.lead.is_some() || self.mind.chore.is_some();
        if self.mind.alertness == Alertness::Combat && self.mind.since_seen > LONGEST_CHASE_SECONDS
        {
            self.lose_the_player(world);
        } else if self.mind.calms_in <= if is_busy { -MOST_OVERTIME } else { 0.0 } {
            self.calm(world);
        }
    }

    fn call_for_help(&mut self, world: &mut World<'_>) {
        self.mind.calls_in = None;
        world.squad.reported.append(&mut self.mind.found);
        let (range, suspicion) =
            (world.stage.rules.tuning.hearing.shout, Suspicion::report(self.mind.focus));
        let maker = Some(self.number);
        world.squad.noises.push(Noise {
            word: "call",
            at: self.eye(),
            range,
            suspicion,
            guard: maker,
            player: None,
        });
    }

    fn calm(&mut self, world: &mut World<'_>) {
        let was_curious = self.mind.alertness == Alertness::Curious;
        let tricks = std::mem::take(&mut self.mind.tricks);
        self.mind = Mind { edgy: true, tricks, ..Mind::new(self.mind.focus) };
        self.change_to(
            Alertness::Unaware,
            if was_curious { Topic::Dismiss } else { Topic::GiveUp },
            world,
        );
    }
}
