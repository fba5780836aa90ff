//! The missions that there are to play, and how far the player has got in each.

use std::path::{Path, PathBuf};

use super::pages::{Choice, Command, Page, Pick, chosen_if};
use crate::app::levels;
use crate::content::level::MISSIONS;
use crate::game::panel::{Sheet, cell};
use crate::saves::{Progress, Saves};
use crate::scene::Style;
use crate::settings::Settings;
use crate::settings::dials::{Change, DIALS};
use crate::text::clock;

const LEVELS_ON_A_PAGE: usize = 6;

#[derive(Default)]
pub struct Shelf {
    pub progress: Progress,
    /// The source and the title of each mission that is under way, the latest first.
    pub under_way: Vec<[String; 2]>,
    /// Where the player's own levels are, and those that were there when last it looked.
    pub folder: PathBuf,
    own: Vec<PathBuf>,
}

impl Shelf {
    pub fn learn(&mut self, saves: &Saves) {
        self.progress = saves.progress.clone();
        let bookmarks = saves.bookmarks.iter();
        self.under_way = bookmarks.map(|it| [it.level_source.clone(), it.title.clone()]).collect();
    }

    pub fn look_in_folder(&mut self) {
        self.own = levels::found_in(&self.folder);
        self.own.sort_by_key(|path| name_of(path).to_lowercase());
    }

    pub fn source(&self, pick: Pick) -> String {
        match pick {
            Pick::Mission(name) => Some(name.to_owned()),
            Pick::Contract(contract) => Some(contract.source()),
            Pick::Own(index) => self.own.get(index).map(|path| levels::lasting_name(path)),
            Pick::UnderWay(index) => self.under_way.get(index).map(|[source, _]| source.clone()),
        }
        .unwrap_or_default()
    }

    pub fn bookmark_in(&self, pick: Pick) -> Option<Pick> {
        let wanted = self.source(pick);
        self.under_way.iter().position(|[source, _]| *source == wanted).map(Pick::UnderWay)
    }

    /// The first of the campaign that has not been finished: its name, and its title.
    pub fn next_mission(&self) -> Option<[&'static str; 2]> {
        let is_finished = |name: &str| self.progress.best.contains_key(name);
        // Training may be skipped.
        let skipped = usize::from(MISSIONS.iter().any(|[name, ..]| is_finished(name)));
        let mut left = MISSIONS.into_iter().skip(skipped).filter(|[name, ..]| !is_finished(name));
        left.next().map(|[name, title, _]| [name, title])
    }

    /// The rank and the time.
    pub fn best(&self, source: &str) -> Option<String> {
        let best = self.progress.best.get(source)?;
        Some(format!("{}, {}", best.rank.name(), clock(best.seconds as f32)))
    }

    pub fn campaign(&self, sheet: &mut Sheet<Choice>, settings: &Settings, is_alone: bool) {
        for (place, [name, title, note]) in (0..).zip(MISSIONS) {
            self.offer(sheet, place, title, Pick::Mission(name), note);
        }
        let turned = Change::to("game.ghost", if settings.game.ghost { "false" } else { "true" });
        if let Some(change) = turned.filter(|_| is_alone).map(Command::Change) {
            let label = if settings.game.ghost { "Ghost: on" } else { "Ghost: off" };
            sheet.button(area_of(MISSIONS.len() as u8), label, Choice::Do(change)).note =
                "Race your best runs".to_owned();
        }
        for (dial, difficulty) in
            (0..).zip(&DIALS).filter(|(_, dial)| dial.key == "game.difficulty")
        {
            for (column, &(_, name)) in (0..).zip(difficulty.values) {
                let change = Choice::Do(Command::Change(Change { dial, value: f32::from(column) }));
                sheet.button(cell(column, 3, 62, 10), name, change).style =
                    chosen_if(difficulty.position(settings) == Ok(usize::from(column)));
            }
        }
    }

    pub fn own_levels(&self, sheet: &mut Sheet<Choice>, first: usize) {
        if self.own.is_empty() {
            let words = "There are none yet. Put .glb or .gltf files in this folder:";
            return sheet.write(
                [16, 40],
                Style::Text,
                format!("{words}\n{}", self.folder.display()),
            );
        }
        let shown = self.own.iter().enumerate().skip(first).take(LEVELS_ON_A_PAGE);
        for (place, (index, path)) in (0..).zip(shown) {
            self.offer(sheet, place, &name_of(path), Pick::Own(index), "");
        }
        let further = Some(first + LEVELS_ON_A_PAGE).filter(|&next| next < self.own.len());
        let turns = [("Previous", first.checked_sub(LEVELS_ON_A_PAGE)), ("More", further)];
        for (column, (label, first)) in (0..).zip(turns) {
            if let Some(first) = first {
                sheet.button(cell(column, 2, 62, 10), label, Choice::Turn(Page::OwnLevels(first)));
            }
        }
    }

    fn offer(&self, sheet: &mut Sheet<Choice>, place: u8, title: &str, pick: Pick, note: &str) {
        let under_way = self.bookmark_in(pick).map(|_| "Under way".to_owned());
        sheet.button(area_of(place), title, Choice::Pick(pick)).note =
            under_way.or(self.best(&self.source(pick))).unwrap_or(note.to_owned());
    }
}

fn area_of(place: u8) -> [u8; 4] {
    cell(place % 2, 2, 16 + place / 2 * 15, 14)
}

fn name_of(path: &Path) -> String {
    const MOST_LETTERS: usize = 22;
    path.file_stem().unwrap_or_default().to_string_lossy().chars().take(MOST_LETTERS).collect()
}
