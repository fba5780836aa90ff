//! What rooms are for, and the modules that suit each.

#[derive(Debug, PartialEq, Eq)]
pub struct Purpose {
    /// As it is written over the door.
    pub name: &'static str,
    pub kind: Kind,
    pub floor: &'static str,
    pub wall: &'static str,
    /// What runs along under the ceiling.
    pub overhead: Option<&'static str>,
    pub bulb: &'static str,
    /// Furniture for the middle of a wall. The first is sure to be there, if there is room.
    pub sets: &'static [&'static str],
    /// For walls with no furniture.
    pub hangings: &'static [&'static str],
    /// For corners, and beside columns.
    pub clutter: &'static [&'static str],
    /// For where four cells meet.
    pub islands: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Room,
    Corridor,
    Stairs,
    /// It holds a bomb site.
    Core,
    /// Where play starts and ends. No guard patrols it, and no lamp lights it.
    Hideout,
    Yard,
    Roof,
}

impl Kind {
    pub fn is_indoors(self) -> bool {
        !matches!(self, Self::Hideout | Self::Yard | Self::Roof)
    }
}

const OFFICE: Purpose = Purpose {
    name: "OFFICE",
    kind: Kind::Room,
    floor: "dark",
    wall: "pale",
    overhead: None,
    bulb: "warm",
    sets: &["desk", "shelves", "monitors", "sofa"],
    hangings: &["notices", "grille", "screens"],
    clutter: &["plant", "drawers"],
    islands: &["desks"],
};
const WORKSHOP: Purpose = Purpose {
    name: "WORKSHOP",
    floor: "concrete",
    wall: "works",
    overhead: Some("duct"),
    sets: &["workbench", "lockers", "drums", "tanks", "crate"],
    hangings: &["fan", "risers", "bay"],
    clutter: &["drum", "case", "drawers"],
    islands: &["lathe"],
    ..OFFICE
};
const STORE: Purpose = Purpose {
    name: "STORE",
    sets: &["cartons", "crate", "drums", "shelves"],
    clutter: &["parcels", "case", "drum"],
    islands: &["rack", "rack", "pallets", "freight"],
    ..WORKSHOP
};
const PLANT: Purpose = Purpose {
    name: "PLANT",
    floor: "steel",
    overhead: Some("pipes"),
    bulb: "cold",
    sets: &["tanks", "cooler", "battery"],
    hangings: &["fan", "risers", "mains", "readout"],
    islands: &["tank", "chiller"],
    ..WORKSHOP
};
const LAB: Purpose = Purpose {
    name: "LAB",
    floor: "pale",
    overhead: Some("duct"),
    bulb: "cold",
    sets: &["assay", "tanks", "monitors", "servers"],
    hangings: &["mirror", "readout", "screens"],
    clutter: &["drawers"],
    islands: &["lab_bench"],
    ..OFFICE
};
const SERVERS: Purpose = Purpose {
    name: "SERVERS",
    floor: "dark",
    wall: "hall",
    sets: &["servers", "servers", "cooler", "monitors"],
    hangings: &["fan", "mirror", "readout"],
    clutter: &["case"],
    islands: &["server_block"],
    ..LAB
};
const CANTEEN: Purpose = Purpose {
    name: "CANTEEN",
    floor: "pale",
    wall: "warm",
    sets: &["kitchen", "vending", "sofa"],
    hangings: &["notices", "grille"],
    clutter: &["plant"],
    islands: &["table"],
    ..OFFICE
};
const LOUNGE: Purpose = Purpose {
    name: "LOUNGE",
    floor: "dark",
    sets: &["sofa", "vending", "shelves"],
    islands: &["sofas", "pillar"],
    ..CANTEEN
};
const BUNKS: Purpose = Purpose {
    name: "BUNKS",
    floor: "blue",
    sets: &["bunks", "bunks", "lockers"],
    clutter: &["case", "drawers"],
    islands: &["locker_block", "table"],
    ..CANTEEN
};
const ARCHIVE: Purpose = Purpose {
    name: "ARCHIVE",
    wall: "warm",
    sets: &["shelves", "shelves", "desk", "cartons"],
    clutter: &["drawers", "parcels"],
    islands: &["stacks"],
    ..OFFICE
};
const SICK_BAY: Purpose = Purpose {
    name: "SICK BAY",
    overhead: None,
    sets: &["cot", "cot", "assay"],
    hangings: &["notices", "grille"],
    ..LAB
};
const ARMOURY: Purpose = Purpose {
    name: "ARMOURY",
    floor: "steel",
    bulb: "cold",
    sets: &["guns", "lockers", "workbench"],
    clutter: &["case"],
    islands: &["locker_block"],
    ..WORKSHOP
};

/// For rooms of one or two cells, and for larger ones.
pub const SMALL: [&Purpose; 9] =
    [&OFFICE, &STORE, &PLANT, &SERVERS, &LOUNGE, &BUNKS, &ARCHIVE, &SICK_BAY, &ARMOURY];
pub const LARGE: [&Purpose; 9] =
    [&OFFICE, &WORKSHOP, &STORE, &PLANT, &LAB, &SERVERS, &CANTEEN, &BUNKS, &ARCHIVE];

pub const RECEPTION: Purpose = Purpose {
    name: "RECEPTION",
    floor: "pale",
    sets: &["sofa", "vending", "desk"],
    hangings: &["emblem", "notices"],
    clutter: &["plant"],
    islands: &["reception", "pillar"],
    ..OFFICE
};
pub const SECURITY: Purpose = Purpose {
    name: "SECURITY",
    bulb: "cold",
    sets: &["monitors", "lockers", "guns", "monitors"],
    clutter: &["drawers", "case"],
    ..OFFICE
};
pub const CORRIDOR: Purpose = Purpose {
    name: "CORRIDOR",
    kind: Kind::Corridor,
    floor: "blue",
    wall: "hall",
    overhead: Some("pipes"),
    bulb: "cold",
    sets: &["lockers", "vending", "cartons", "sofa"],
    hangings: &["notices", "grille", "risers", "mirror", "emblem"],
    clutter: &["plant", "parcels"],
    islands: &[],
};
pub const STAIRS: Purpose = Purpose {
    name: "STAIRS",
    kind: Kind::Stairs,
    floor: "steel",
    overhead: None,
    sets: &[],
    hangings: &["risers", "grille", "keep_clear"],
    clutter: &[],
    ..CORRIDOR
};
pub const CORE: Purpose = Purpose {
    name: "CORE",
    kind: Kind::Core,
    floor: "dark",
    wall: "vault",
    overhead: Some("pipes"),
    bulb: "violet",
    sets: &["monitors", "battery", "battery", "cooler", "servers"],
    hangings: &["readout", "fan", "mirror"],
    clutter: &["case"],
    islands: &["battery_block", "chiller"],
};
pub const YARD: Purpose = Purpose {
    name: "YARD",
    kind: Kind::Yard,
    floor: "apron",
    wall: "fence",
    overhead: None,
    bulb: "cold",
    sets: &["crate", "cartons", "drums", "cooler"],
    hangings: &["mains", "risers", "bay", "keep_clear", "grille"],
    clutter: &["drum", "case", "parcels"],
    islands: &["freight", "pallets", "freight", "tank", "chiller"],
};
pub const HIDEOUT: Purpose =
    Purpose { kind: Kind::Hideout, islands: &["pallets", "freight"], ..YARD };
pub const ROOF: Purpose = Purpose {
    name: "ROOF",
    kind: Kind::Roof,
    sets: &[],
    hangings: &["fan", "grille"],
    clutter: &[],
    islands: &["mast", "chiller", "chiller", "tank"],
    ..YARD
};
