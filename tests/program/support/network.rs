//! Networks that have only loopback, and a slow, lossy line from one to another.

use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream, UdpSocket};
use std::process::Command;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use rand::RngExt;
use rand_pcg::Pcg32;

const INSIDE: &str = "OUTCAST_INSIDE_NETWORK";

/// Each way's, for a round trip of 150 ms with 30 ms of jitter.
const DELAY_MS: std::ops::Range<u64> = 60..90;
const LOSS: f64 = 0.05;

/// Starts the calling test again, in a network namespace of its own.
pub fn within_network(test: impl FnOnce()) {
    if std::env::var_os(INSIDE).is_some() {
        raise_loopback();
        return test();
    }
    let as_root = (!super::is_root()).then_some("--map-root-user");
    super::start_this_test_again(
        Command::new("unshare").args(as_root).arg("--net").env(INSIDE, "1"),
    );
}

pub fn drawing_within_network(test: impl FnOnce()) {
    let _turn = std::env::var_os(INSIDE).is_none().then(super::take_the_gpu);
    within_network(test);
}

fn raise_loopback() {
    super::run_tool(Command::new("ip").args(["link", "set", "lo", "up"]));
}

/// A slow, lossy line from a network of its own to a port in this one. Were both ends in one network,
/// they would find each other and leave the line out.
#[derive(Clone)]
pub struct Line {
    address: SocketAddr,
    seed: u64,
    datagrams: Arc<AtomicUsize>,
    is_cut: Arc<AtomicBool>,
}

impl Line {
    pub fn to(port: u16, seed: u64) -> Self {
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
        Self { address, seed, datagrams: Arc::default(), is_cut: Arc::default() }
    }

    /// How many it has carried, in both directions.
    pub fn datagrams(&self) -> usize {
        self.datagrams.load(Relaxed)
    }

    /// From now on it loses everything, and tells nobody.
    pub fn cut(&self) {
        self.is_cut.store(true, Relaxed);
    }

    /// Runs `start` in the network at its far end.
    pub fn start_afar<T: Send>(&self, start: impl FnOnce() -> T + Send) -> T {
        let near = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let elsewhere = || {
            // SAFETY: it takes no pointer, and moves only this thread, which ends here.
            assert_eq!(unsafe { libc::unshare(libc::CLONE_NEWNET) }, 0);
            raise_loopback();
            (UdpSocket::bind(self.address).unwrap(), start())
        };
        let (far, started) = std::thread::scope(|scope| scope.spawn(elsewhere).join().unwrap());
        let [there, back] = [1, 0].map(|way| Self { seed: 2 * self.seed + way, ..self.clone() });
        std::thread::spawn(move || {
            let (_, caller) = far.peek_from(&mut [0; 2048]).unwrap();
            let (back_from, back_to) = (near.try_clone().unwrap(), far.try_clone().unwrap());
            std::thread::spawn(move || carry(&back, &back_from, back_to, caller));
            carry(&there, &far, near, there.address);
        });
        started
    }

    /// The same, where this network's `relay` can be reached too, whatever becomes of the line.
    pub fn start_afar_with<T: Send>(
        &self,
        relay: SocketAddr,
        start: impl FnOnce() -> T + Send,
    ) -> T {
        let (door, started) = self.start_afar(|| (TcpListener::bind(relay).unwrap(), start()));
        std::thread::spawn(move || {
            for far in door.incoming().flatten() {
                let near = TcpStream::connect(relay).unwrap();
                for ends in [[&far, &near], [&near, &far]] {
                    let [mut from, mut to] = ends.map(|end| end.try_clone().unwrap());
                    std::thread::spawn(move || std::io::copy(&mut from, &mut to));
                }
            }
        });
        started
    }
}

fn carry(line: &Line, from: &UdpSocket, by: UdpSocket, to: SocketAddr) {
    let (launch, launched) = mpsc::channel();
    std::thread::spawn(move || {
        let mut flying = std::collections::BTreeMap::<Instant, Vec<u8>>::new();
        loop {
            let due = flying.keys().next().map(|due| due.saturating_duration_since(Instant::now()));
            flying.extend(launched.recv_timeout(due.unwrap_or(Duration::from_secs(1))).ok());
            while let Some(arrived) = flying.first_entry().filter(|it| *it.key() <= Instant::now())
            {
                by.send_to(&arrived.remove(), to).ok();
            }
        }
    });
    let (mut dice, mut bytes) = (Pcg32::new(line.seed, 0), [0; 2048]);
    while let Ok(length) = from.recv(&mut bytes) {
        let due = Instant::now() + Duration::from_millis(dice.random_range(DELAY_MS));
        if !dice.random_bool(LOSS) && !line.is_cut.load(Relaxed) {
            line.datagrams.fetch_add(1, Relaxed);
            launch.send((due, bytes[..length].to_vec())).unwrap();
        }
    }
}

/// A relay on this network, for as long as the test lasts. Returns its address.
pub fn start_relay() -> SocketAddr {
    use iroh_relay::server::{RelayConfig, Server, ServerConfig};
    let (tell, told) = mpsc::channel();
    std::thread::spawn(move || {
        let mut config = ServerConfig::default();
        config.relay = Some(RelayConfig::new((Ipv4Addr::LOCALHOST, 0)));
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            let server = Server::spawn(config).await.unwrap();
            tell.send(server.http_addr().unwrap()).unwrap();
            std::future::pending::<()>().await;
        });
    });
    told.recv().unwrap()
}
