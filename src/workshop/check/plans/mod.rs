//! A level's floor plans, one for each storey, drawn without a graphics card.

mod building;
mod canvas;
mod floor;
mod ink;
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
use canvas::Canvas;
use storeys::{Layout, Storey};

/// All in pixels.
const MARGIN: u32 = 24;
const HEADING: u32 = 56;
const CAPTION: u32 = 36;
const NARROWEST_PAGE: u32 = 860;

/// What every plan is drawn from.
struct Subject<'a> {
    /// Before its first step.
    game: Game,
    search: &'a Search<'a>,
    spread: Spread,
    layout: Layout,
    /// To the sites and exits, and to the other objectives.
    ways: Vec<Leg>,
    side_ways: Vec<Leg>,
    /// The entities that faults name.
    blamed: Vec<usize>,
}

pub fn draw(name: &str, findings: &Findings, search: &mut Search<'_>, rules: &Rules) -> RgbImage {
    let (level, spread) = (search.level, search.everywhere());
    let position = |entity: usize| level.entities[entity].pose.position;
    let faults: Vec<_> = findings.faults.iter().map(ToString::to_string).collect();
    let is_blamed = |&entity: &usize| faults.iter().any(|it| it.contains(&place_of(level, entity)));
    let blamed: Vec<_> = (0..level.entities.len()).filter(is_blamed).collect();

    let spawns = level.all(EntityKind::Spawn).map(|(entity, _)| entity);
    let sought = spawns.chain(findings.objectives.iter().map(|objective| objective.entity));
    let sought: Vec<_> = sought.map(position).collect();
    let floors = spread.floors(&search.survey);
    let storeys = storeys::find(floors.clone(), &sought);
    let shown = Bounds::of(floors.chain(sought).chain(blamed.iter().copied().map(position)));
    let layout =
        Layout::new(shown.unwrap_or(Bounds { min: Vec3::ZERO, max: Vec3::ZERO }), storeys.len());

    let mut trails = Trails::new(&search.survey);
    let is_main = |objective: &Objective| {
        matches!(level.entities[objective.entity].kind, EntityKind::BombSite | EntityKind::Exit)
    };
    let [ways, side_ways] = [true, false].map(|main| {
        let objectives = findings.objectives.iter().filter(|objective| is_main(objective) == main);
        objectives.filter_map(|it| it.way.as_ref()).flat_map(|way| trails.legs(way)).collect()
    });
    let game = Game::new(Arc::new(level.clone()), rules.clone(), 1);
    let subject = Subject { game, search, spread, layout, ways, side_ways, blamed };
    let title = Some(level.brief().title.as_str()).filter(|title| !title.is_empty());
    page(&printable(title.unwrap_or(name)), &storeys, &subject).into_image()
}

fn page(title: &str, storeys: &[Storey], subject: &Subject<'_>) -> Canvas {
    let Layout { columns, panel, pixels_a_metre, .. } = subject.layout;
    let slot = panel + UVec2::new(MARGIN, CAPTION);
    let plans = slot * UVec2::new(columns, (storeys.len() as u32).div_ceil(columns));
    let width = (plans.x + MARGIN).max(NARROWEST_PAGE);
    let (legend, legend_top) =
        (legend::draw(width - 2 * MARGIN, subject), HEADING + plans.y + MARGIN / 2);
    let height = legend_top + legend.size().y as u32 + MARGIN / 2;

    let mut page = Canvas::new(UVec2::new(width, height), ink::PAPER);
    let baseline = (HEADING - 10) as f32;
    page.write(title, Vec2::new(MARGIN as f32, baseline), 30.0, ink::TEXT);
    legend::draw_scale_bar(&mut page, Vec2::new((width - MARGIN) as f32, baseline), pixels_a_metre);
    let first = UVec2::new((width + MARGIN - plans.x) / 2, HEADING + CAPTION);
    for (index, storey) in (0..).zip(storeys) {
        let corner = first + slot * UVec2::new(index % columns, index / columns);
        let caption = format!("Floor at {:.1} m", storey.floor + 0.0);
        page.write(&caption, corner.as_vec2() - Vec2::Y * 9.0, 18.0, ink::FAINT_TEXT);
        page.paste(&plan(storey, subject), corner);
    }
    page.paste(&legend, UVec2::new(MARGIN, legend_top));
    page
}

fn plan(storey: &Storey, subject: &Subject<'_>) -> Canvas {
    let mut canvas = Canvas::new(subject.layout.panel, ink::VOID);
    floor::paint(&mut canvas, storey, subject);
    traffic::draw_cameras(&mut canvas, storey, subject);
    building::draw(&mut canvas, storey, subject);
    traffic::draw_patrols(&mut canvas, storey, subject);
    let moves = traffic::draw_ways(&mut canvas, storey, subject);
    let mut labels = marks::draw(&mut canvas, storey, subject);
    labels.extend(moves);
    marks::write(&mut canvas, &labels);
    canvas
}
