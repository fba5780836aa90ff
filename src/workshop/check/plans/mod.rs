//! A level's floor plans, one for each storey, drawn without a graphics card.

mod building;
mod canvas;
mod floor;
mod ink;
mod layout;
mod legend;
mod marks;
mod storeys;
mod symbols;
mod traffic;

use std::sync::Arc;

use glam::{UVec2, Vec2, Vec3};
use image::RgbImage;

use super::reach::{Leg, Search, Spread, Trails};
use super::{Findings, Objective, place_of};
use crate::content::level::EntityKind;
use crate::content::rules::Rules;
use crate::fault::printable;
use crate::game::Game;
use crate::math::Bounds;
use canvas::{Canvas, Pen};
use layout::Frame;
use storeys::Storey;

/// All in pixels.
const MARGIN: u32 = 24;
const HEADING: u32 = 56;
const CAPTION: u32 = 36;
const NARROWEST_PLAN: u32 = 130;
const NARROWEST_PAGE: u32 = 890;

/// What every plan is drawn from.
struct Subject<'a> {
    /// Before its first step.
    game: Game,
    search: &'a Search<'a>,
    spread: Spread,
    /// To the objectives, in the order of drawing.
    ways: Vec<(Pen, Vec<Leg>)>,
    /// The entities that faults name.
    blamed: Vec<usize>,
}

struct Plan {
    storey: Storey,
    frame: Frame,
}

pub fn draw(name: &str, findings: &Findings, search: &mut Search<'_>, rules: &Rules) -> RgbImage {
    let (level, spread) = (search.level, search.everywhere());
    let faults: Vec<_> = findings.faults.iter().map(ToString::to_string).collect();
    let is_blamed = |&entity: &usize| faults.iter().any(|it| it.contains(&place_of(level, entity)));
    let subject = Subject {
        game: Game::new(Arc::new(level.clone()), rules.clone()),
        search,
        spread,
        ways: ways(&findings.objectives, search),
        blamed: (0..level.entities.len()).filter(is_blamed).collect(),
    };
    let title = Some(level.brief().title.as_str()).filter(|title| !title.is_empty());
    let plans = plans(&findings.objectives, &subject);
    page(&printable(title.unwrap_or(name)), &plans, &subject).into_image()
}

fn ways(objectives: &[Objective], search: &Search<'_>) -> Vec<(Pen, Vec<Leg>)> {
    let mut trails = Trails::new(&search.survey);
    let ways = objectives.iter().filter_map(|objective| {
        let (order, pen) = match search.level.entities[objective.entity].kind {
            EntityKind::BombSite => (2, symbols::WAY_IN),
            EntityKind::Exit => (1, symbols::WAY_OUT),
            _ => (0, symbols::SIDE_WAY),
        };
        Some((order, pen, trails.legs(objective.way.as_ref()?)))
    });
    let mut ways: Vec<_> = ways.collect();
    ways.sort_by_key(|&(order, ..)| order);
    ways.into_iter().map(|(_, pen, legs)| (pen, legs)).collect()
}

/// Each is framed round its own floor, and whatever is marked on it.
fn plans(objectives: &[Objective], subject: &Subject<'_>) -> Vec<Plan> {
    let entities = subject.search.level.entities.iter().enumerate();
    let things = entities.filter(|(entity, placed)| {
        matches!(
            placed.kind,
            EntityKind::Spawn | EntityKind::Guard { .. } | EntityKind::Waypoint { .. }
        ) || objectives.iter().any(|objective| objective.entity == *entity)
            || subject.blamed.contains(entity)
    });
    let things: Vec<_> = things.map(|(_, placed)| placed.pose.position).collect();
    let floors = subject.spread.floors(&subject.search.survey);
    let open: Vec<_> = floors.iter().filter(|(_, is_rim)| !is_rim).map(|it| it.0).collect();
    let storeys = storeys::find(&open, &things);

    let trails = subject.ways.iter().flat_map(|(_, legs)| legs).flat_map(|leg| &leg.points);
    let shown = storeys.iter().map(|storey| {
        let own = open.iter().filter(|point| (point.y - storey.floor).abs() < 0.3);
        let marked = things.iter().chain(trails.clone()).filter(|point| storey.holds(point.y));
        Bounds::of(own.chain(marked).copied())
            .unwrap_or(Bounds { min: Vec3::ZERO, max: Vec3::ZERO })
    });
    let frames = Frame::all(&shown.collect::<Vec<_>>());
    storeys.into_iter().zip(frames).map(|(storey, frame)| Plan { storey, frame }).collect()
}

fn page(title: &str, plans: &[Plan], subject: &Subject<'_>) -> Canvas {
    let slot =
        |plan: &Plan| plan.frame.size.max(NARROWEST_PLAN * UVec2::X) + UVec2::new(MARGIN, CAPTION);
    let (corners, whole) =
        layout::pack(&plans.iter().map(slot).collect::<Vec<_>>(), NARROWEST_PAGE);
    let width = (whole.x + MARGIN).max(NARROWEST_PAGE);
    let legend = legend::draw(width - 2 * MARGIN, subject);
    let legend_top = HEADING + whole.y + MARGIN / 2;
    let height = legend_top + legend.size().y as u32 + MARGIN / 2;

    let mut page = Canvas::new(UVec2::new(width, height), ink::PAPER);
    let [left, right] = [MARGIN, width - MARGIN].map(|x| UVec2::new(x, HEADING - 10).as_vec2());
    page.write(title, left, 30.0, ink::TEXT);
    if let Some(plan) = plans.first() {
        legend::draw_scale_bar(&mut page, right, plan.frame.pixels_a_metre);
    }
    let first = UVec2::new((width + MARGIN - whole.x) / 2, HEADING + CAPTION);
    for (plan, corner) in plans.iter().zip(corners) {
        let caption = format!("Floor at {:.1} m", plan.storey.floor);
        page.write(&caption, (first + corner).as_vec2() - Vec2::Y * 9.0, 18.0, ink::FAINT_TEXT);
        page.paste(&plan.draw(subject), first + corner);
    }
    page.paste(&legend, UVec2::new(MARGIN, legend_top));
    page
}

impl Plan {
    fn draw(&self, subject: &Subject<'_>) -> Canvas {
        let mut canvas = Canvas::new(self.frame.size, ink::VOID);
        floor::paint(&mut canvas, self, subject);
        traffic::draw_cameras(&mut canvas, self, &subject.game);
        building::draw(&mut canvas, self, &subject.game);
        traffic::draw_patrols(&mut canvas, self, &subject.game);
        let moves = traffic::draw_ways(&mut canvas, self, &subject.ways);
        let mut labels = marks::draw(&mut canvas, self, subject);
        labels.extend(moves);
        marks::write(&mut canvas, &labels);
        canvas
    }
}
