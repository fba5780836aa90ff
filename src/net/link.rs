//! One end of a connection, as two queues. What carries the packets holds the other end.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use serde::{Deserialize, Serialize};
use tokio::sync::mpsc::error::TryRecvError;
use tokio::sync::mpsc::{Receiver, Sender, channel};

use crate::fault::Fault;
use crate::game::BUILD;

/// Over a minute of play, for an end that is busy loading a level.
const MOST_WAITING: usize = 2048;

#[derive(Clone, Debug)]
pub struct Packet {
    pub bytes: Vec<u8>,
    /// These arrive, and in order. The others may do neither.
    pub is_reliable: bool,
}

/// Why a connection ended. It is sent to the other side, so only ever add to the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parting {
    Left,
    Lost,
    Unreachable,
    WrongCode,
    /// With the host's build.
    OtherVersion(String),
    OtherLevel,
    Full,
    Removed,
    Malformed,
    Oversized,
    Flooding,
}

pub const KBIT_IN_A_BYTE: f32 = 8e-3;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Traffic {
    pub round_trip_ms: f32,
    pub is_relayed: bool,
    /// With the IP and UDP headers.
    #[serde(skip)]
    pub bytes_received: u64,
}

pub struct Link {
    pub(super) outbox: Sender<Packet>,
    pub(super) inbox: Receiver<Packet>,
    pub(super) shared: Arc<Shared>,
}

#[derive(Default)]
pub(super) struct Shared {
    pub parting: OnceLock<Parting>,
    pub traffic: Mutex<Traffic>,
}

impl Link {
    pub fn pair() -> [Self; 2] {
        let ([(to_second, second), (to_first, first)], shared) =
            ([(); 2].map(|()| channel(MOST_WAITING)), Arc::<Shared>::default());
        [
            Self { outbox: to_second, inbox: first, shared: shared.clone() },
            Self { outbox: to_first, inbox: second, shared },
        ]
    }

    /// A link that has closed says so when it is next read.
    pub fn send(&self, packet: Packet) {
        if self.outbox.try_send(packet).is_err() {
            self.close(Parting::Lost);
        }
    }

    /// What arrived before it closed is read first.
    pub fn receive(&mut self) -> Result<Option<Packet>, Parting> {
        match (self.inbox.try_recv(), self.shared.parting.get()) {
            (Ok(packet), _) => Ok(Some(packet)),
            (Err(TryRecvError::Empty), None) => Ok(None),
            (Err(_), parting) => Err(parting.cloned().unwrap_or(Parting::Left)),
        }
    }

    pub fn close(&self, parting: Parting) {
        self.shared.parting.get_or_init(|| parting);
    }

    pub fn traffic(&self) -> Traffic {
        *self.shared.traffic.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Parting {
    /// As a guest is told it.
    pub fn fault(&self) -> Fault {
        let retry = "join again, and report it if it happens again";
        match self {
            Self::Left => Fault::new("the host has left", "host or join another game"),
            Self::Lost => {
                Fault::new("the connection to the host is lost", "join again to carry on")
            }
            Self::Unreachable => Fault::new(
                "the host does not answer to that code",
                "check that it is still hosting and that its firewall lets Outcast in; from another \
                 network, both of you must choose to play across the internet",
            ),
            Self::WrongCode => {
                Fault::new("the host refused that code", "ask the host for its present code")
            }
            Self::OtherVersion(build) => Fault::new(
                format!("the host has another version of Outcast ({build:.40}, not {BUILD})"),
                "use the same version on both",
            ),
            Self::OtherLevel => {
                Fault::new("the host is playing another level", "use the host's copy of the file")
            }
            Self::Full => Fault::new("the game is full", "wait until someone leaves"),
            Self::Removed => Fault::new("the host has removed you", "ask for the new code"),
            Self::Malformed => Fault::new("a message made no sense", retry),
            Self::Oversized => Fault::new("a message was too large", retry),
            Self::Flooding => Fault::new("messages came too fast", retry),
        }
    }

    /// As the host is told it, after the guest's name.
    pub fn complaint(&self) -> Option<&'static str> {
        Some(match self {
            Self::Lost => "lost the connection",
            Self::OtherVersion(_) => "has another version of Outcast, and cannot join",
            Self::OtherLevel => "does not have this level, and has left",
            Self::Full => "cannot join, because the game is full",
            Self::Malformed => "was dropped for sending a message that made no sense",
            Self::Oversized => "was dropped for sending a message that was too large",
            Self::Flooding => "was dropped for sending too much",
            Self::Left | Self::Unreachable | Self::WrongCode | Self::Removed => return None,
        })
    }
}
