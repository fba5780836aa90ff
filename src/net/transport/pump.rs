//! Moves one link's packets to and from its connection.

use std::sync::PoisonError;
use std::time::Duration;

use iroh::endpoint::{Connection, ConnectionError, RecvStream, SendStream};
use tokio::sync::mpsc::{Receiver, Sender};
use tokio::time::{sleep, timeout};

use crate::net::link::{Link, Packet, Parting, Shared};
use crate::net::message;

const BETWEEN_READINGS: Duration = Duration::from_millis(250);
const LAST_WORDS: Duration = Duration::from_millis(1500);
/// Of IPv4 and UDP.
const HEADER_BYTES: u64 = 28;

/// Until either side closes. A reliable packet of more than `largest` bytes closes it.
pub async fn run(
    connection: Connection,
    (mut writer, reader): (SendStream, RecvStream),
    mut link: Link,
    largest: usize,
) {
    let Link { outbox, inbox, shared } = &mut link;
    let parting = tokio::select! {
        biased;
        Some(parting) = read_stream(reader, outbox, largest) => parting,
        parting = read_datagrams(&connection, outbox) => parting,
        Some(()) = write(&connection, &mut writer, inbox) => {
            writer.finish().ok();
            timeout(LAST_WORDS, writer.stopped()).await.ok();
            Parting::Left
        }
        parting = measure(&connection, shared) => parting,
    };
    // The reason of whichever side had one first.
    connection.close(0u8.into(), &message::encode(shared.parting.get_or_init(|| parting)));
}

/// `None` when the stream ends, which says nothing of why.
async fn read_stream(
    mut reader: RecvStream,
    outbox: &Sender<Packet>,
    largest: usize,
) -> Option<Parting> {
    loop {
        let mut length = [0; 4];
        reader.read_exact(&mut length).await.ok()?;
        let length = u32::from_le_bytes(length) as usize;
        if length > largest {
            return Some(Parting::Oversized);
        }
        let mut bytes = vec![0; length];
        reader.read_exact(&mut bytes).await.ok()?;
        // Waiting for room holds the sender back, and loses nothing.
        outbox.send(Packet { bytes, is_reliable: true }).await.ok()?;
    }
}

async fn read_datagrams(connection: &Connection, outbox: &Sender<Packet>) -> Parting {
    loop {
        match connection.read_datagram().await {
            Ok(bytes) => _ = outbox.try_send(Packet { bytes: bytes.into(), is_reliable: false }),
            Err(ConnectionError::ApplicationClosed(close)) => {
                return postcard::from_bytes(&close.reason).unwrap_or(Parting::Left);
            }
            Err(_) => return Parting::Lost,
        }
    }
}

/// `Some` when this side has closed the link.
async fn write(
    connection: &Connection,
    writer: &mut SendStream,
    inbox: &mut Receiver<Packet>,
) -> Option<()> {
    while let Some(Packet { bytes, is_reliable }) = inbox.recv().await {
        if is_reliable || connection.max_datagram_size().is_none_or(|most| bytes.len() > most) {
            let framed = [&(bytes.len() as u32).to_le_bytes()[..], &bytes].concat();
            writer.write_all(&framed).await.ok()?;
        } else {
            connection.send_datagram(bytes.into()).ok()?;
        }
    }
    Some(())
}

/// Also ends a link that this side has given up on, although the other never reads its last words.
async fn measure(connection: &Connection, shared: &Shared) -> Parting {
    while shared.parting.get().is_none() {
        take_reading(connection, shared);
        sleep(BETWEEN_READINGS).await;
    }
    sleep(LAST_WORDS).await;
    Parting::Left
}

fn take_reading(connection: &Connection, shared: &Shared) {
    let (received, paths) = (connection.stats().udp_rx, connection.paths());
    let mut traffic = shared.traffic.lock().unwrap_or_else(PoisonError::into_inner);
    traffic.bytes_received = received.bytes + HEADER_BYTES * received.datagrams;
    if let Some(path) = paths.iter().find(|path| path.is_selected()) {
        traffic.round_trip_ms = path.rtt().as_secs_f32() * 1e3;
        traffic.is_relayed = path.is_relay();
    }
}
