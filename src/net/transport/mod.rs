//! Carries links over iroh's encrypted QUIC, on a thread of its own.
//!
//! No address lookup is ever made, and no relay is spoken to unless the player has asked for one.

mod pump;
mod window;

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;
use std::time::Duration;

use iroh::dns::DnsResolver;
use iroh::endpoint::{QuicTransportConfig, presets};
use iroh::{Endpoint, EndpointAddr, PublicKey, RelayMode, RelayUrl, TransportAddr};
use tokio::runtime::{Builder, Handle};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{sleep, timeout};

use super::code::{JoinCode, Secret};
use super::link::{Link, Parting};
use super::message::{LARGEST_ORDER, LARGEST_REQUEST};
use crate::fault::{Fault, Result};

/// The same for every version, so that another version can be told that it is one.
const PROTOCOL: &[u8] = b"outcast";
const LONGEST_SILENCE: Duration = Duration::from_secs(8);
const KEEP_ALIVE: Duration = Duration::from_secs(1);
const CALLING: Duration = Duration::from_secs(10);
const FINDING_AN_ADDRESS: Duration = Duration::from_secs(2);
const FAREWELL: Duration = Duration::from_secs(2);
/// More would only make the code longer.
const MOST_ADDRESSES: usize = 4;
const MOST_CALLERS: usize = 32;

/// How far a game reaches.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    /// With none, only this machine and its own network.
    pub relay: Option<Relay>,
    /// No direct path is tried, so that nobody learns anyone else's address.
    pub is_relay_only: bool,
    /// For UDP over IPv4. 0 is any.
    pub port: u16,
}

#[derive(Clone, Debug)]
pub enum Relay {
    /// Those that iroh's makers run.
    Public,
    Own(RelayUrl),
}

pub struct Station {
    endpoint: Endpoint,
    runtime: Handle,
    reach: Reach,
    /// Once it is known.
    address: Arc<OnceLock<EndpointAddr>>,
    /// Every task that carries a link holds one, so that they can be waited for.
    at_work: Option<mpsc::Sender<()>>,
    stop: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Relay {
    /// Whether `address` is a public relay's, or the player's `own`.
    pub fn is_trusted(address: &str, own: &str) -> bool {
        let is_known = |url| public_relays().contains(&url) || relay_url(own) == Some(url);
        relay_url(address).is_some_and(is_known)
    }

    pub fn own(address: &str) -> Result<Self> {
        relay_url(address).map(Self::Own).ok_or_else(|| {
            let cure = "write it like https://relay.example.org";
            Fault::new(format!("`{address}` is not a relay's address"), cure)
        })
    }
}

fn relay_url(address: &str) -> Option<RelayUrl> {
    address.trim().parse().ok().filter(|url: &RelayUrl| matches!(url.scheme(), "http" | "https"))
}

fn public_relays() -> Vec<RelayUrl> {
    RelayMode::Default.relay_map().urls()
}

fn transport_config(reach: &Reach) -> QuicTransportConfig {
    let mut builder = QuicTransportConfig::builder();
    if reach.relay.is_some() && !reach.is_relay_only {
        // The relay takes over only once the direct path has been given up.
        builder = builder
            .default_path_keep_alive_interval(KEEP_ALIVE)
            .default_path_max_idle_timeout(LONGEST_SILENCE / 2);
    }
    builder
        .max_idle_timeout(LONGEST_SILENCE.try_into().ok())
        .keep_alive_interval(KEEP_ALIVE)
        .max_concurrent_bidi_streams(1u8.into())
        .max_concurrent_uni_streams(0u8.into())
        .stream_receive_window((2 * LARGEST_ORDER as u32).into())
        .congestion_controller_factory(Arc::new(window::Steady))
        .build()
}

impl Station {
    pub fn open(reach: Reach) -> Result<Self> {
        let failed = |error: &dyn std::fmt::Display| {
            let cure = "check that the network is up, and that nothing else has the port";
            Fault::new(format!("cannot use the network: {error:#}"), cure)
        };
        let runtime =
            Builder::new_current_thread().enable_all().build().map_err(|it| failed(&it))?;
        let mut builder = Endpoint::builder(presets::Minimal)
            .transport_config(transport_config(&reach))
            .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
            .relay_mode(match &reach.relay {
                None => RelayMode::Disabled,
                Some(Relay::Public) => RelayMode::Default,
                Some(Relay::Own(url)) => RelayMode::custom([url.clone()]),
            });
        if reach.is_relay_only {
            builder = builder.clear_ip_transports();
        } else if reach.port != 0 {
            let address = SocketAddr::from((Ipv4Addr::UNSPECIFIED, reach.port));
            builder = builder.bind_addr(address).map_err(|it| failed(&it))?;
        }
        let endpoint = runtime.block_on(builder.bind()).map_err(|it| failed(&it))?;
        let ((stop, stopped), (at_work, mut all_done)) = (oneshot::channel(), mpsc::channel(1));
        let (handle, closing) = (runtime.handle().clone(), endpoint.clone());
        let thread = std::thread::spawn(move || {
            runtime.block_on(async {
                stopped.await.ok();
                timeout(FAREWELL, all_done.recv()).await.ok();
                timeout(FAREWELL, closing.close()).await.ok();
            });
            runtime.shutdown_background();
        });
        let (at_work, stop) = (Some(at_work), Some((stop, thread)));
        Ok(Self { endpoint, runtime: handle, reach, address: Arc::default(), at_work, stop })
    }

    /// Each caller arrives as a link.
    pub fn listen(&self) -> mpsc::Receiver<Link> {
        let (endpoint, (callers, links)) = (self.endpoint.clone(), mpsc::channel(MOST_CALLERS));
        let at_work = self.at_work.as_ref().map(mpsc::Sender::downgrade);
        endpoint.set_alpns(vec![PROTOCOL.to_vec()]);
        self.runtime.spawn(find_address(
            endpoint.clone(),
            self.reach.clone(),
            self.address.clone(),
        ));
        self.runtime.spawn(async move {
            while let Some(incoming) = endpoint.accept().await {
                let Ok(place) = callers.clone().try_reserve_owned() else { continue };
                let at_work = at_work.as_ref().and_then(mpsc::WeakSender::upgrade);
                tokio::spawn(async move {
                    let greeted = async {
                        let connection = incoming.await.ok()?;
                        Some((connection.accept_bi().await.ok()?, connection))
                    };
                    if let Ok(Some((streams, connection))) = timeout(CALLING, greeted).await {
                        let [near, far] = Link::pair();
                        place.send(near);
                        pump::run(connection, streams, far, LARGEST_REQUEST).await;
                    }
                    drop(at_work);
                });
            }
        });
        links
    }

    /// A moment after [`Self::listen`], or longer where a relay must first be reached.
    pub fn code(&self, secret: Secret) -> Option<JoinCode> {
        let address = self.address.get()?;
        Some(JoinCode {
            secret,
            host: *address.id.as_bytes(),
            addresses: likeliest(address.ip_addrs().copied().collect()),
            relay: address.relay_urls().next().map(ToString::to_string),
        })
    }

    pub fn reach(&self) -> &Reach {
        &self.reach
    }

    /// The link can be used at once, and closes if nobody answers.
    pub fn call(&self, code: &JoinCode) -> Link {
        let ([near, far], endpoint) = (Link::pair(), self.endpoint.clone());
        let relay = code.relay.iter().filter(|_| self.reach.relay.is_some());
        let relay = relay.filter_map(|url| url.parse().ok()).map(TransportAddr::Relay);
        let ways = code.addresses.iter().copied().map(TransportAddr::Ip).chain(relay);
        let host = PublicKey::from_bytes(&code.host).map(|key| EndpointAddr::from_parts(key, ways));
        let at_work = self.at_work.clone();
        self.runtime.spawn(async move {
            let connected = async {
                let connection = endpoint.connect(host.ok()?, PROTOCOL).await.ok()?;
                Some((connection.open_bi().await.ok()?, connection))
            };
            match timeout(CALLING, connected).await {
                Ok(Some((streams, it))) => pump::run(it, streams, far, LARGEST_ORDER).await,
                _ => far.close(Parting::Unreachable),
            }
            drop(at_work);
        });
        near
    }
}

/// A home network's address sorts after those of VPNs and containers, which could crowd it out.
fn likeliest(mut addresses: Vec<SocketAddr>) -> Vec<SocketAddr> {
    let is_at_home =
        |it: &SocketAddr| matches!(it, SocketAddr::V4(it) if it.ip().octets()[..2] == [192, 168]);
    addresses.sort_by_key(|address| !is_at_home(address));
    addresses.truncate(MOST_ADDRESSES);
    addresses
}

async fn find_address(endpoint: Endpoint, reach: Reach, address: Arc<OnceLock<EndpointAddr>>) {
    let is_online = reach.relay.is_some() && timeout(CALLING, endpoint.online()).await.is_ok();
    let has_one = async {
        while !reach.is_relay_only && endpoint.addr().ip_addrs().next().is_none() {
            sleep(Duration::from_millis(10)).await;
        }
    };
    timeout(FINDING_AN_ADDRESS, has_one).await.ok();
    let mut found = endpoint.addr();
    found.addrs.retain(|way| is_online || !way.is_relay());
    // iroh would move to whichever relay became the nearest, and the code names only this one.
    for home in found.relay_urls() {
        for other in public_relays().iter().filter(|&other| other != home) {
            endpoint.remove_relay(other).await;
        }
    }
    address.set(found).ok();
}

impl Drop for Station {
    /// Links must be dropped first. Their last words are given time to get through.
    fn drop(&mut self) {
        self.at_work = None;
        if let Some((stop, thread)) = self.stop.take() {
            stop.send(()).ok();
            thread.join().ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_in_the_code_however_many_others_there_are() {
        let home = SocketAddr::from(([192, 168, 1, 7], 5));
        let others = (0..9).map(|network| SocketAddr::from(([10, network, 0, 1], 5)));
        let chosen = likeliest(others.chain([home]).collect());
        assert_eq!((chosen[0], chosen.len()), (home, MOST_ADDRESSES));
    }
}
