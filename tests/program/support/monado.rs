//! A real OpenXR runtime, and a way to move its head and controllers from outside.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::time::{Duration, Instant};

use glam::{Quat, Vec3};

const INSIDE: &str = "OUTCAST_INSIDE_RUNTIME";

/// The runtime has namespaces of its own, so the calling test is started again inside them.
pub fn within_runtime(settings: &[&str], test: impl FnOnce()) {
    if std::env::var_os(INSIDE).is_some() {
        return test();
    }
    let folder = std::env::var("OUTCAST_XR_DIR").expect("scripts/test sets up the runtime");
    let mut launcher = Command::new(if super::is_root() { "env" } else { "sudo" });
    launcher.args(["env", &format!("{INSIDE}=1"), "XR_RUNTIME_SCALE=12"]).args(settings).args([
        concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/xr-runtime"),
        "run",
        &folder,
        "--",
    ]);
    let _turn = super::take_the_gpu();
    super::start_this_test_again(&mut launcher);
}

/// Where each part lies in the packet of Monado 25's remote driver (`r_remote_data`).
const PACKET_BYTES: usize = 376;
pub const HEAD: usize = 104;
pub const LEFT: usize = 136;
pub const RIGHT: usize = 256;
const POSITION: usize = 16;
pub const TRIGGER: usize = 72;
pub const SQUEEZE: usize = 76;
pub const STICK: usize = 84;
pub const ACTIVE: usize = 105;
pub const B_BUTTON: usize = 110;

pub struct Feeder {
    socket: TcpStream,
    packet: [u8; PACKET_BYTES],
}

impl Feeder {
    pub fn connect() -> Self {
        let mut socket = TcpStream::connect("127.0.0.1:4242").unwrap();
        socket.set_nodelay(true).unwrap();
        // The driver greets with its defaults, and then with its present state.
        let mut packet = [0; PACKET_BYTES];
        (0..2).for_each(|_| socket.read_exact(&mut packet).unwrap());
        packet[..8].copy_from_slice(b"mndrmt3\0");
        Self { socket, packet }
    }

    pub fn set(&mut self, offset: usize, values: &[f32]) {
        self.send(offset, &values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>());
    }

    pub fn switch(&mut self, offset: usize, is_on: bool) {
        self.send(offset, &[is_on.into()]);
    }

    pub fn place(&mut self, device: usize, position: Vec3, rotation: Quat) {
        self.set(device, &[&rotation.to_array()[..], &position.to_array()].concat());
    }

    pub fn position(&self, device: usize) -> Vec3 {
        let parts = self.packet[device + POSITION..].as_chunks().0;
        Vec3::from_array([0, 1, 2].map(|axis| f32::from_le_bytes(parts[axis])))
    }

    /// Moves devices smoothly, in real time.
    pub fn stroke(&mut self, devices: &[usize], by: Vec3, seconds: f32) {
        let (starts, began): (Vec<_>, _) =
            (devices.iter().map(|&device| self.position(device)).collect(), Instant::now());
        let mut done = 0.0;
        while done < 1.0 {
            std::thread::sleep(Duration::from_millis(3));
            done = (began.elapsed().as_secs_f32() / seconds).min(1.0);
            let eased = done.powi(3) * (10.0 - 15.0 * done + 6.0 * done * done);
            for (&device, &start) in devices.iter().zip(&starts) {
                self.set(device + POSITION, &(start + by * eased).to_array());
            }
        }
    }

    pub fn reach(&mut self, device: usize, to: Vec3) {
        self.stroke(&[device], to - self.position(device), 0.8);
    }

    fn send(&mut self, offset: usize, bytes: &[u8]) {
        self.packet[offset..][..bytes.len()].copy_from_slice(bytes);
        self.socket.write_all(&self.packet).unwrap();
    }
}
