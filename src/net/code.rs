//! The join code: who the host is, where it may be found, and the secret that opens its game.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

use crate::fault::Fault;

pub type Secret = [u8; 10];

const CHECK_BYTES: usize = 3;

/// Every version must be able to read it, if only to be told that the host has another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JoinCode {
    pub secret: Secret,
    /// Its public key.
    pub host: [u8; 32],
    pub addresses: Vec<SocketAddr>,
    /// For a game that is open to the internet.
    pub relay: Option<String>,
}

fn check_of(bytes: &[u8]) -> [u8; CHECK_BYTES] {
    let hash = xxhash_rust::xxh3::xxh3_64(bytes).to_le_bytes();
    std::array::from_fn(|index| hash[index])
}

impl fmt::Display for JoinCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut bytes = postcard::to_allocvec(self).map_err(|_| fmt::Error)?;
        bytes.extend(check_of(&bytes));
        formatter.write_str(&BASE32_NOPAD.encode(&bytes).to_lowercase())
    }
}

impl FromStr for JoinCode {
    type Err = Fault;

    /// Chat and mail wrap it, quote it and change its case, and people copy the command with it.
    fn from_str(typed: &str) -> Result<Self, Fault> {
        let typed = typed.rsplit("outcast join").next().unwrap_or(typed);
        let letters: String = typed.chars().filter(char::is_ascii_alphanumeric).collect();
        let bytes = BASE32_NOPAD.decode(letters.to_uppercase().as_bytes()).unwrap_or_default();
        let whole = bytes.split_last_chunk().filter(|(body, check)| check_of(body) == **check);
        whole.and_then(|(body, _)| postcard::from_bytes(body).ok()).ok_or_else(|| {
            Fault::new(
                "that is not a join code, or some of it is wrong or missing",
                "copy the whole of the host's code, and nothing else",
            )
        })
    }
}
