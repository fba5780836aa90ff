//! Rooms on the grid, and the ways between them.

use std::collections::{BTreeMap, BTreeSet};

use super::grid::{Area, Cell, Corner, Wall};
use super::purposes::{Kind, Purpose};

pub struct Plan {
    /// The ground floor.
    pub building: Area,
    pub floors: i32,
    pub rooms: Vec<Room>,
    pub links: Vec<Link>,
    /// The wall between each stairwell's flights and its landing, from the flights' side, on the
    /// ground floor. Each goes up to the roof.
    pub stairwells: Vec<Wall>,
    /// The face in the yard of the wall that the ladder to the roof stands on.
    pub ladder: Option<Wall>,
    /// The cells that have one in their floor, with a ladder up to it.
    pub hatches: Vec<Cell>,
    owners: BTreeMap<Cell, usize>,
}

pub struct Room {
    pub purpose: &'static Purpose,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub wall: Wall,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Arch,
    Gate,
    Door,
    Stairs,
    LockedDoor,
    Vent,
    Window,
}

impl Way {
    /// Whether it can be walked through upright, with no key.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Arch | Self::Gate | Self::Door | Self::Stairs)
    }
}

impl Plan {
    pub fn new(building: Area, floors: i32) -> Self {
        Self {
            building,
            floors,
            rooms: Vec::new(),
            links: Vec::new(),
            stairwells: Vec::new(),
            ladder: None,
            hatches: Vec::new(),
            owners: BTreeMap::new(),
        }
    }

    /// The room gets those of the cells that no other has.
    pub fn add(&mut self, purpose: &'static Purpose, area: Area) {
        let cells: Vec<_> = area.cells().filter(|&cell| self.room_at(cell).is_none()).collect();
        self.owners.extend(cells.iter().map(|&cell| (cell, self.rooms.len())));
        self.rooms.push(Room { purpose, cells });
    }

    pub fn has_space_for(&self, area: Area) -> bool {
        area.cells().all(|cell| self.building.contains(cell.on(0)) && self.room_at(cell).is_none())
    }

    pub fn room_at(&self, cell: Cell) -> Option<usize> {
        self.owners.get(&cell).copied()
    }

    pub fn purpose_at(&self, cell: Cell) -> Option<&'static Purpose> {
        self.room_at(cell).map(|room| self.rooms[room].purpose)
    }

    pub fn kind_at(&self, cell: Cell) -> Option<Kind> {
        self.purpose_at(cell).map(|purpose| purpose.kind)
    }

    pub fn is_indoors(&self, cell: Cell) -> bool {
        self.kind_at(cell).is_some_and(Kind::is_indoors)
    }

    pub fn is_flight(&self, cell: Cell) -> bool {
        self.stairwells.iter().any(|well| well.cell == cell.on(0))
    }

    pub fn kind(&self, room: usize) -> Kind {
        self.rooms[room].purpose.kind
    }

    pub fn floor_of(&self, room: usize) -> i32 {
        self.rooms[room].cells[0].floor
    }

    pub fn all(&self, kinds: &[Kind]) -> Vec<usize> {
        (0..self.rooms.len()).filter(|&room| kinds.contains(&self.kind(room))).collect()
    }

    /// Its cells that have a level floor.
    pub fn floor_space(&self, room: usize) -> impl Iterator<Item = Cell> {
        self.rooms[room].cells.iter().copied().filter(|&cell| !self.is_flight(cell))
    }

    pub fn hideout_cells(&self) -> impl Iterator<Item = Cell> {
        self.all(&[Kind::Hideout]).into_iter().flat_map(move |room| self.floor_space(room))
    }

    pub fn is_wall(&self, wall: Wall) -> bool {
        self.room_at(wall.cell) != self.room_at(wall.beyond())
    }

    /// Those round its level floor.
    pub fn walls_of(&self, room: usize) -> impl Iterator<Item = Wall> {
        self.floor_space(room).flat_map(Cell::walls).filter(|&wall| self.is_wall(wall))
    }

    /// Those where four of its cells meet, and no hatch is.
    pub fn open_corners(&self, room: usize) -> BTreeSet<Corner> {
        let is_open = |corner: &Corner| {
            let cell = corner.hatch_cell();
            corner.cells().map(|cell| self.room_at(cell)) == [Some(room); 4]
                && !self.hatches.iter().any(|hatch| [*hatch, hatch.below()].contains(&cell))
        };
        self.rooms[room].cells.iter().copied().map(Corner).filter(is_open).collect()
    }

    pub fn way_through(&self, wall: Wall) -> Option<Way> {
        let link = self.links.iter().find(|link| [wall, wall.other_face()].contains(&link.wall));
        link.map(|link| link.way)
    }

    /// Whether it has neither a hole nor the ladder, on either face.
    pub fn is_blank(&self, wall: Wall) -> bool {
        let faces = [wall, wall.other_face()].map(|face| Some(face.on(0)));
        self.way_through(wall).is_none() && !faces.contains(&self.ladder)
    }

    /// The rooms that one has a way to, on its own floor or by its stairs.
    pub fn neighbours(&self, room: usize) -> impl Iterator<Item = (usize, Way)> {
        let through_walls = self.links.iter().flat_map(|link| {
            [link.wall, link.wall.other_face()].map(|face| (face.cell, face.beyond(), link.way))
        });
        let flights = self.rooms[room].cells.iter().filter(|&&cell| self.is_flight(cell));
        let by_stairs = flights
            .flat_map(|&cell| [-1, 1].map(|up| (cell, cell.on(cell.floor + up), Way::Stairs)));
        let own =
            through_walls.chain(by_stairs).filter(move |way| self.room_at(way.0) == Some(room));
        own.filter_map(|(_, to, way)| Some((self.room_at(to)?, way)))
    }

    pub fn open_neighbours(&self, room: usize) -> impl Iterator<Item = usize> {
        self.neighbours(room).filter(|(_, way)| way.is_open()).map(|(other, _)| other)
    }

    /// The rooms that can be walked to from one, through none but those `allowed`.
    pub fn within_reach(&self, room: usize, allowed: impl Fn(usize) -> bool) -> BTreeSet<usize> {
        let (mut reached, mut waiting) = (BTreeSet::from([room]), vec![room]);
        while let Some(room) = waiting.pop() {
            let onward = self.open_neighbours(room);
            waiting.extend(onward.filter(|&next| allowed(next) && reached.insert(next)));
        }
        reached
    }

    /// The links between the yards and the ground floor. Each has its wall's face in the yard.
    pub fn entrances(&self) -> impl Iterator<Item = Link> {
        let leads_in = |link: &Link| {
            self.kind_at(link.wall.cell) == Some(Kind::Yard) && self.is_indoors(link.wall.beyond())
        };
        self.links.iter().copied().filter(leads_in)
    }
}
