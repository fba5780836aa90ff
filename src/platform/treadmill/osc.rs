//! Home-made treadmills, by OSC over UDP, with the addresses that VRChat uses.

use std::net::{SocketAddr, UdpSocket};

use glam::Vec2;
use rosc::{OscPacket, OscType};

use super::{Device, Motion, Reading};
use crate::fault::{Fault, Result};

const AXES: [&str; 2] = ["/input/Horizontal", "/input/Vertical"];
/// A flood must not hold up a frame.
const MOST_PACKETS_IN_A_READ: usize = 256;
/// Small enough that bundles cannot nest deeply.
const LARGEST_PACKET: usize = 1536;

pub struct Listener {
    socket: UdpSocket,
    stick: Vec2,
}

impl Listener {
    pub fn open(address: &str) -> Result<Self> {
        let fault = |problem: String| {
            Fault::new(
                problem,
                "close whatever has that port, or set treadmill.address to another, such as 127.0.0.1:9001",
            )
        };
        let parsed: SocketAddr = address
            .parse()
            .map_err(|_| fault(format!("`{address}` is no address to listen on")))?;
        let socket = UdpSocket::bind(parsed)
            .and_then(|socket| socket.set_nonblocking(true).map(|()| socket));
        let socket =
            socket.map_err(|error| fault(format!("OSC cannot listen on {address} ({error})")))?;
        Ok(Self { socket, stick: Vec2::ZERO })
    }

    /// Returns whether it was about walking.
    fn take(&mut self, packet: &OscPacket) -> bool {
        match packet {
            OscPacket::Bundle(bundle) => {
                bundle.content.iter().filter(|inner| self.take(inner)).count() > 0
            }
            OscPacket::Message(message) => {
                let Some(axis) =
                    AXES.iter().position(|address| address.eq_ignore_ascii_case(&message.addr))
                else {
                    return false;
                };
                self.stick[axis] = match message.args[..] {
                    [OscType::Float(value)] => value,
                    [OscType::Double(value)] => value as f32,
                    [OscType::Int(value)] => value as f32,
                    _ => f32::NAN,
                };
                true
            }
        }
    }
}

impl Device for Listener {
    fn read(&mut self) -> Result<Reading> {
        let (mut buffer, mut is_fresh) = ([0; LARGEST_PACKET], false);
        for _ in 0..MOST_PACKETS_IN_A_READ {
            let Ok(length) = self.socket.recv(&mut buffer) else { break };
            is_fresh |= rosc::decoder::decode_udp(&buffer[..length])
                .is_ok_and(|(_, packet)| self.take(&packet));
        }
        Ok(Reading { motion: Motion::Stick(self.stick), is_fresh })
    }
}
