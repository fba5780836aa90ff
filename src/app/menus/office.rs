//! Where contracts are chosen. None is offered until `level check` has found it winnable.

use std::thread::JoinHandle;

use super::pages::{Choice, Page, Pick, TOP_RIGHT, chosen_if};
use crate::app::keepsakes::since_epoch;
use crate::fault::Result;
use crate::game::panel::{Sheet, cell};
use crate::scene::Style;
use crate::workshop::check;
use crate::workshop::contract::{ALPHABET, CODE_LENGTH, Contract, Size, Threat};

const KEYS_IN_A_ROW: u8 = 8;
/// How many seeds are tried for one that passes.
const MOST_TRIES: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Size(Size),
    Threat(Threat),
    Another,
    Type(char),
    Delete,
}

pub struct Office {
    size: Size,
    threat: Threat,
    typed: String,
    /// Checking takes a second or two, so it has a thread of its own.
    checking: Option<JoinHandle<Result<Contract>>>,
    offer: Option<Result<Contract>>,
}

impl Default for Office {
    fn default() -> Self {
        let (typed, checking, offer) = Default::default();
        Self { size: Size::Small, threat: Threat::Low, typed, checking, offer }
    }
}

impl Office {
    /// Call it for as long as its page is shown.
    pub fn attend(&mut self) {
        if let Some(checked) = self.checking.take_if(|checking| checking.is_finished()) {
            self.offer = checked.join().ok();
        }
        if self.offer.is_none() && self.checking.is_none() {
            self.serve(Request::Another);
        }
    }

    /// Returns the page to show next.
    pub fn serve(&mut self, request: Request) -> Page {
        match request {
            Request::Size(size) => self.size = size,
            Request::Threat(threat) => self.threat = threat,
            Request::Another => {}
            Request::Type(key) => return self.take_down(key),
            Request::Delete => {
                self.typed.pop();
                return Page::Keypad;
            }
        }
        let seed = since_epoch().subsec_nanos() % Contract::SEEDS;
        self.check(Contract { seed, size: self.size, threat: self.threat }, MOST_TRIES);
        Page::Contracts
    }

    fn take_down(&mut self, key: char) -> Page {
        if self.typed.len() < CODE_LENGTH {
            self.typed.push(key);
        }
        let Ok(contract) = self.typed.parse::<Contract>() else { return Page::Keypad };
        (self.size, self.threat, self.typed) = (contract.size, contract.threat, String::new());
        self.check(contract, 1);
        Page::Contracts
    }

    fn check(&mut self, first: Contract, tries: u32) {
        let passed = |contract: Contract| {
            let fault = check::inspect(&contract.level()?).faults.into_iter().next();
            fault.map_or(Ok(contract), Err)
        };
        let after =
            move |further| Contract { seed: (first.seed + further) % Contract::SEEDS, ..first };
        self.offer = None;
        self.checking = Some(std::thread::spawn(move || {
            (1..tries)
                .fold(passed(first), |so_far, further| so_far.or_else(|_| passed(after(further))))
        }));
    }

    pub fn contracts(&self, sheet: &mut Sheet<Choice>) {
        for (column, (size, threat)) in (0..).zip(Size::ALL.into_iter().zip(Threat::ALL)) {
            let (area, choice) = (cell(column, 3, 16, 11), Choice::Ask(Request::Size(size)));
            sheet.button(area, size.name(), choice).style = chosen_if(size == self.size);
            let (area, choice) = (cell(column, 3, 29, 11), Choice::Ask(Request::Threat(threat)));
            let label = format!("{} threat", threat.name());
            sheet.button(area, label, choice).style = chosen_if(threat == self.threat);
        }
        let offered = [42, 16];
        match &self.offer {
            None => {
                sheet.write(offered, Style::Text, "Scouting a site, and checking the way in...")
            }
            Some(Err(fault)) => sheet.write(offered, Style::Warning, fault.to_string()),
            Some(Ok(contract)) => {
                let choice = Choice::Pick(Pick::Contract(*contract));
                sheet.button(cell(0, 1, offered[0], offered[1]), contract.title(), choice).note =
                    format!("Play it, or share its code: {contract}");
            }
        }
        sheet.button(cell(0, 2, 60, 12), "Another", Choice::Ask(Request::Another));
        sheet.button(cell(1, 2, 60, 12), "Enter a code", Choice::Turn(Page::Keypad));
    }

    pub fn keypad(&self) -> Sheet<Choice> {
        let (mut sheet, padded) = (Sheet::default(), format!("{:_<CODE_LENGTH$}", self.typed));
        let (first, second) = padded.split_at(CODE_LENGTH / 2);
        sheet.write([3, 10], Style::Heading, format!("{first} {second}"));
        sheet.button([50, 3, 22, 10], "Delete", Choice::Ask(Request::Delete));
        sheet.button(TOP_RIGHT, "Back", Choice::Turn(Page::Contracts));
        for (place, key) in (0..).zip(ALPHABET.chars()) {
            let area =
                cell(place % KEYS_IN_A_ROW, KEYS_IN_A_ROW, 16 + place / KEYS_IN_A_ROW * 11, 10);
            sheet.button(area, key, Choice::Ask(Request::Type(key)));
        }
        match self.typed.parse::<Contract>() {
            Err(fault) if self.typed.len() == CODE_LENGTH => {
                sheet.write([61, 11], Style::Warning, fault.to_string());
            }
            _ => sheet.write([61, 11], Style::Text, "For O press 0, and for I or L press 1."),
        }
        sheet
    }
}
