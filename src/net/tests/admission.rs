//! Who is let in, and who is put out.

use crate::content::level::Level;
use crate::net::link::Packet;
use crate::net::message::{self, Request};
use crate::net::{JoinCode, Link, Parting, packing};
use crate::pilot::Move::Walk;
use crate::testing::{Table, assert_near};

fn code() -> JoinCode {
    let addresses = vec!["127.0.0.1:7000".parse().unwrap()];
    JoinCode { secret: [7; 10], host: [9; 32], addresses, relay: None }
}

#[test]
fn a_code_survives_chat_but_no_slip() {
    let written = code().to_string();
    let (start, end) = written.split_at(30);
    let quoted = format!(" \"{}\r\n{end}\". ", start.to_uppercase());
    assert_eq!(quoted.parse::<JoinCode>().unwrap(), code());
    assert_eq!(format!("Others join with: outcast join {written}").parse().ok(), Some(code()));
    for place in 0..written.len() {
        let mut slipped = written.clone();
        slipped
            .replace_range(place..=place, if &written[place..=place] == "a" { "q" } else { "a" });
        assert!(
            slipped.parse::<JoinCode>().is_err() && written[..place].parse::<JoinCode>().is_err()
        );
    }
}

#[test]
fn a_wrong_secret_another_version_and_a_fifth_player_are_refused_each_with_its_reason() {
    let mut table = Table::calm(Level::court(), 1);
    table.invite(|hello| (hello.secret[9], hello.build) = (hello.secret[9] ^ 1, "0.0.1".into()));
    table.invite(|hello| hello.build = "0.0.1".into());
    assert_eq!(table.game().state.party.count(), 1);
    (0..4).for_each(|_| table.invite(|_| {}));
    let partings: Vec<_> = table.rehearsal.remotes.iter().map(|it| it.parting.clone()).collect();
    let other_version = Parting::OtherVersion(crate::game::BUILD.into());
    let [wrong, version, full] = [Parting::WrongCode, other_version, Parting::Full].map(Some);
    assert_eq!(partings, [wrong, version, None, None, None, full]);
    assert!(table.remote(1).game.is_none(), "nothing of the game was sent");
}

#[test]
fn a_guest_who_is_removed_cannot_come_back_with_the_old_code() {
    let mut table = Table::calm(Level::court(), 2);
    let mut hello = table.rehearsal.hello("");
    table.invite(|sent| hello = sent.clone());
    table.rehearsal.host.remove(2);
    table.invite(|sent| *sent = hello);
    let partings = [1, 2, 3].map(|guest| table.remote(guest).parting.clone());
    assert_eq!(partings, [None, Some(Parting::Removed), Some(Parting::WrongCode)]);
    assert_eq!(table.seen_by(1).state.party.count(), 2);
}

#[test]
fn a_guest_who_drops_comes_back_to_their_place_with_their_health() {
    let mut table = Table::rough(Level::court(), 3);
    table.play(1, &[Walk(3.0, -5.0)]);
    table.remote(1).guest.leave(Parting::Lost);
    table.wait(1.0);
    assert!(!table.seen_by(2).state.party.has(1) && table.told(2, "leave").count() == 1);
    table.rehearsal.game.state.players[1].health = 0.0;

    let (wire, link) = table.rehearsal.dial(table.weather);
    let remote = &mut table.rehearsal.remotes[0];
    remote.guest.reconnect(link);
    (remote.wire, remote.parting) = (wire, None);
    table.until("it plays again", 5.0, |table| table.remote(1).guest.can_play());
    assert_near(table.seen_by(1).player().body.feet, [3.0, 0.0, -5.0], 0.1);
    assert_eq!(table.seen_by(1).player().health, 0.0, "leaving is no cure");
}

/// Joins a game that has one good guest, sends what `misbehave` does, and says how that ended.
fn dropped_for(misbehave: impl Fn(&Link)) -> Parting {
    let mut table = Table::calm(Level::court(), 2);
    let [near, mut link] = Link::pair();
    table.rehearsal.host.answer(near, 0.0);
    link.post(&table.rehearsal.hello("Pest"));
    link.post(&Request::Ready { era: 0, settings: Default::default() });
    table.wait(0.1);
    assert_eq!(table.game().state.party.count(), 3);
    misbehave(&link);
    table.play(1, &[Walk(0.0, -3.0)]);
    assert_near(table.player(1).body.feet, [0.0, 0.0, -3.0], 0.1);
    assert_eq!((table.game().state.party.count(), &table.remote(1).parting), (2, &None));
    assert!(table.rehearsal.host.take_notices()[0].starts_with("Pest was dropped"));
    std::iter::repeat_with(|| link.receive()).take(1000).find_map(Result::err).unwrap()
}

#[test]
fn malformed_oversized_and_flooding_messages_drop_that_guest_and_nobody_else() {
    let raw = |bytes: Vec<u8>| {
        move |link: &Link| link.send(Packet { bytes: bytes.clone(), is_reliable: true })
    };
    let input =
        |first, frames| message::encode(&Request::Input { era: 0, has: None, first, frames });
    assert_eq!(dropped_for(raw(vec![9, 9, 9])), Parting::Malformed);
    assert_eq!(dropped_for(raw(input(0, vec![1, 2, 3]))), Parting::Malformed);
    assert_eq!(dropped_for(raw(vec![0; 20_000])), Parting::Oversized);
    let bomb = packing::pack(&vec![0; 5 << 20], &[]);
    assert_eq!(dropped_for(raw(input(0, bomb))), Parting::Oversized);
    let idle = packing::Frame { input: Default::default(), shown: 0 };
    let frames = || packing::pack_frames([idle].iter());
    assert_eq!(dropped_for(raw(input(100_000, frames()))), Parting::Flooding);
    let chatter = raw(input(0, frames()));
    assert_eq!(dropped_for(|link| (0..1900).for_each(|_| chatter(link))), Parting::Flooding);
}

#[test]
fn a_guest_cannot_play_faster_than_real_time() {
    let mut table = Table::calm(Level::yard(), 1);
    let [near, mut link] = Link::pair();
    table.rehearsal.host.answer(near, 0.0);
    link.post(&table.rehearsal.hello("Hasty"));
    link.post(&Request::Ready { era: 0, settings: Default::default() });
    let walking = crate::input::InputFrame { walk: glam::Vec2::Y, ..*table.hold(0) };
    let frames = [packing::Frame { input: walking, shown: 0 }; 3];
    // Half as fast again, for five seconds.
    for number in 0..225 {
        let frames = packing::pack_frames(frames.iter());
        link.post(&Request::Input { era: 0, has: None, first: 3 * number, frames });
        table.wait(2.0 / 90.0);
        while link.receive().unwrap().is_some() {}
    }
    let seconds = -table.player(1).body.feet.z / table.game().stage.rules.tuning.walk.speed;
    assert!((5.0..6.2).contains(&seconds), "{seconds}: it has one second's grace");
}
