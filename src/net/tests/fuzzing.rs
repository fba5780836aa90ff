//! Real messages, damaged at random, and played into a real host and a real guest. The damage is
//! also done inside the compression, or little would get past that.

use std::time::Instant;

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::content::level::{EntityKind, ItemKind, Level, Rounds};
use crate::game::Game;
use crate::net::guest::Guest;
use crate::net::link::Packet;
use crate::net::message::{self, LARGEST_PIECE, Order, Request};
use crate::net::{JoinCode, Link, packing};
use crate::testing::{Table, damage, fuzzing_time};
use crate::view::{Display, Moment, View};

const STEPS_IN_A_GAME: u32 = 2000;

fn damage_within(packed: &mut Vec<u8>, dice: &mut Pcg32) {
    if let Ok(mut bytes) = packing::unpack(packed, &[], 1 << 20) {
        damage(&mut bytes, dice);
        *packed = packing::pack(&bytes, &[]);
    }
}

fn request(bytes: &[u8], dice: &mut Pcg32) -> Option<Vec<u8>> {
    let mut request = message::decode(bytes, usize::MAX).ok()?;
    let Request::Input { frames, has, .. } = &mut request else { return None };
    // With nothing acknowledged, each snapshot is whole, and can be damaged within.
    *has = None;
    if dice.random_bool(0.3) {
        damage_within(frames, dice);
    }
    Some(message::encode(&request))
}

fn order(bytes: &[u8], dice: &mut Pcg32) -> Option<Vec<u8>> {
    let mut order = message::decode(bytes, usize::MAX).ok()?;
    let (Order::Piece { bytes, .. } | Order::Events { bytes, .. }) = &mut order else {
        return None;
    };
    damage_within(bytes, dice);
    bytes.truncate(LARGEST_PIECE);
    Some(message::encode(&order))
}

fn level(has_sides: bool) -> Level {
    let level = Level::court()
        .wall_with_door(4.0, [-0.5, 0.5], false)
        .patrol("Guard", &[[-5.0, 0.0, -9.0], [5.0, 0.0, -9.0]])
        .item(ItemKind::Revolver(Rounds::Plain), [0.5, 1.0, -1.0])
        .item(ItemKind::Bomb, [-0.5, 1.0, -1.0])
        .entity("Site", EntityKind::BombSite, [0.0, 1.3, -15.0]);
    if has_sides {
        level.entity("Keep", EntityKind::DefenderSpawn, [2.0, 0.0, -14.0])
    } else {
        level
    }
}

/// Returns how many messages were damaged, and how many connections that ended.
fn play_a_game(seed: u64) -> [u64; 2] {
    let (mut table, dice) = (Table::calm(level(seed % 2 == 1), 2), &mut Pcg32::new(seed, 0));
    let (hello, stage) = (table.rehearsal.hello("Noisy"), table.game().stage.clone());
    let mut game = Game::as_guest(stage.level, stage.rules, 2);
    let mut view = View::new(&game, Display::Headset, Default::default());
    let (mut line, mut counts) = (None, [0; 2]);
    table.set_free(0);
    for _ in 0..STEPS_IN_A_GAME {
        let (guest, ends) = line.get_or_insert_with(|| {
            let ([host, to_host], [guest, to_guest]) = (Link::pair(), Link::pair());
            table.rehearsal.host.answer(host, crate::input::seconds_at(table.rehearsal.steps));
            (Guest::new(guest, hello.clone()), [to_guest, to_host])
        });
        let mut is_open = true;
        for (from, within) in [request, order].into_iter().enumerate() {
            while let Some(packet) =
                ends[from].receive().inspect_err(|_| is_open = false).ok().flatten()
            {
                let mut bytes = within(&packet.bytes, dice).unwrap_or_else(|| packet.bytes.clone());
                if dice.random_bool(0.1) {
                    damage(&mut bytes, dice);
                }
                counts[0] += u64::from(bytes != packet.bytes);
                ends[1 - from].send(Packet { bytes, ..packet });
            }
        }
        table.step();
        let (frame, mut events) = (crate::input::channels::quantise(table.hold(0)), Vec::new());
        let heard = guest.listen().map(|programme| programme.inspect(|_| guest.begin()));
        view.before_step(&game);
        if !is_open || heard.and_then(|_| guest.step(&mut game, Some(&frame), &mut events)).is_err()
        {
            (line, counts[1]) = (None, counts[1] + 1);
        }
        view.after_step(&game, &events);
        view.compose(&game, Moment::of_step(&frame, 0.01));
        view.forget_feedback();

        let mut code = "a".repeat(90).into_bytes();
        damage(&mut code, dice);
        assert!(String::from_utf8_lossy(&code).parse::<JoinCode>().is_err());
    }
    assert_eq!(table.remote(1).parting, None, "the good guest is still in");
    assert!(table.game().state.players.iter().all(|player| player.head().position.is_finite()));
    counts
}

#[test]
fn damaged_messages_never_panic_either_side_or_drop_anyone_else() {
    let (began, mut totals, mut failed) = (Instant::now(), [0; 2], Vec::new());
    for seed in (0..).take_while(|&seed| seed < 4 || began.elapsed() < fuzzing_time()) {
        match std::panic::catch_unwind(|| play_a_game(seed)) {
            Ok(counts) => totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count),
            Err(_) => failed.push(seed),
        }
    }
    assert!(failed.is_empty(), "in the games of seeds {failed:?}");
    let [damaged, ended] = totals;
    println!("{damaged} damaged messages ended {ended} connections");
    assert!(ended > 100 && damaged > ended + 100, "some are refused, and some get through");
}
