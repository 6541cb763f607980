//! What one address, and all together, may ask of the server.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use axum::http::HeaderMap;

use crate::{log, refusal::Refusal};

pub(crate) const MOST_BODY_BYTES: usize = 64 << 10;
/// How long a client may take over a request, stay idle, or leave an answer unread.
pub(crate) const TIMEOUT: Duration = Duration::from_secs(30);
/// An address may save up the requests of this many seconds.
const BURST_SECONDS: u32 = 5;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// For the database and the like.
const OTHER_FILES: u64 = 64;
/// The most addresses whose rates are remembered. Further ones share one allowance.
const MOST_ADDRESSES: usize = 100_000;

#[derive(clap::Args)]
pub(crate) struct Flags {
    /// A proxy's address, whose X-Forwarded-For is believed. It may be repeated
    #[arg(long, value_name = "ADDRESS")]
    proxy: Vec<IpAddr>,
    /// The most connections at once. One address may have half of them
    #[arg(long, value_name = "N", default_value_t = 18_000, value_parser = clap::value_parser!(u32).range(2..))]
    most_connections: u32,
    /// The most games that are stored
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    most_games: usize,
    /// The most requests a second from one address
    #[arg(long, value_name = "N", default_value_t = 3_000, value_parser = clap::value_parser!(u32).range(1..))]
    requests_per_second: u32,
    /// The most new games a day from one address
    #[arg(long, value_name = "N", default_value_t = 5_000, value_parser = clap::value_parser!(u32).range(1..))]
    games_per_day: u32,
}

pub(crate) struct Limits {
    proxies: Vec<IpAddr>,
    pub(crate) most_games: usize,
    connections: Arc<Places>,
    /// Behind a proxy, only these show how much of it one client holds.
    streams: Arc<Places>,
    requests: Rate,
    new_games: Rate,
}

/// Who is charged. An IPv6 subscriber has a whole /64, so that counts as one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Client(IpAddr);

impl Client {
    fn at(address: IpAddr) -> Client {
        Client(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

impl Limits {
    /// It also raises the process's limit of open files, as far as the connections need.
    pub(crate) fn new(flags: Flags) -> Limits {
        let wanted = u64::from(flags.most_connections);
        let files = rlimit::increase_nofile_limit(wanted + OTHER_FILES).unwrap_or(u64::MAX);
        let most = wanted.min(files.saturating_sub(OTHER_FILES)) as usize;
        if (most as u64) < wanted {
            log(format_args!(
                "note: the system's limit of open files allows only {most} connections"
            ));
        }
        let requests = flags.requests_per_second;
        Limits {
            proxies: flags.proxy.iter().map(IpAddr::to_canonical).collect(),
            most_games: flags.most_games,
            connections: Places::new(most),
            streams: Places::new(most),
            requests: Rate::new(
                Duration::from_secs(1) / requests,
                Duration::from_secs(BURST_SECONDS.into()),
            ),
            new_games: Rate::new(DAY / flags.games_per_day, DAY),
        }
    }

    /// The last address on a request's way that is not a named proxy. A client can write any that
    /// stand before it.
    pub(crate) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let lists = headers.get_all("x-forwarded-for").iter();
        let mut forwarded = lists.flat_map(|list| list.to_str().unwrap_or_default().split(','));
        let mut address = peer;
        while self.is_proxy(address)
            && let Some(Ok(before)) = forwarded.next_back().map(|it| it.trim().parse())
        {
            address = before;
        }
        Client::at(address)
    }

    /// `None` if there is no room.
    pub(crate) fn admit_connection(&self, peer: IpAddr) -> Option<Place> {
        self.connections.take((!self.is_proxy(peer)).then(|| Client::at(peer)))
    }

    pub(crate) fn admit_stream(&self, client: Client) -> Result<Place, Refusal> {
        self.streams.take(Some(client)).ok_or(Refusal::TooMany("streams"))
    }

    pub(crate) fn charge_requests(&self, client: Client, count: usize) -> Result<(), Refusal> {
        self.requests.charge(client, count).then_some(()).ok_or(Refusal::TooMany("requests"))
    }

    pub(crate) fn charge_games(&self, client: Client, count: usize) -> Result<(), Refusal> {
        self.new_games.charge(client, count).then_some(()).ok_or(Refusal::TooMany("new games"))
    }

    fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies.contains(&address.to_canonical())
    }
}

/// Something of which there are so many, and of which one client may hold half.
struct Places {
    most: usize,
    /// How many are held in all, and by each client.
    held: Mutex<(usize, HashMap<Client, usize>)>,
}

/// It is given back when it is dropped.
pub(crate) struct Place(Arc<Places>, Option<Client>);

impl Places {
    fn new(most: usize) -> Arc<Places> {
        Arc::new(Places { most, held: Mutex::default() })
    }

    fn take(self: &Arc<Places>, client: Option<Client>) -> Option<Place> {
        let (all, by_client) = &mut *self.held.lock().unwrap_or_else(PoisonError::into_inner);
        let own = client.and_then(|client| by_client.get(&client)).copied().unwrap_or(0);
        if *all >= self.most || own >= self.most / 2 {
            return None;
        }
        *all += 1;
        by_client.extend(client.map(|client| (client, own + 1)));
        Some(Place(self.clone(), client))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let (all, by_client) = &mut *self.0.held.lock().unwrap_or_else(PoisonError::into_inner);
        *all -= 1;
        if let Some(client) = self.1
            && let Some(own @ 2..) = by_client.remove(&client)
        {
            by_client.insert(client, own - 1);
        }
    }
}

/// Each use puts a client in debt for some time, which the passing of time pays off.
struct Rate {
    cost: Duration,
    most_debt: Duration,
    debts: Mutex<Debts>,
}

struct Debts {
    /// When each client's is paid off. `None` stands for all those that there is no room for.
    paid_at: HashMap<Option<Client>, Instant>,
    tidied_at: Instant,
}

impl Rate {
    fn new(cost: Duration, most_debt: Duration) -> Rate {
        let debts = Mutex::new(Debts { paid_at: HashMap::new(), tidied_at: Instant::now() });
        Rate { cost, most_debt, debts }
    }

    /// Says whether the client can afford so many uses.
    fn charge(&self, client: Client, count: usize) -> bool {
        let mut debts = self.debts.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        if now - debts.tidied_at > TIMEOUT {
            debts.paid_at.retain(|_, paid_at| *paid_at > now);
            debts.tidied_at = now;
        }
        let has_room =
            debts.paid_at.len() < MOST_ADDRESSES || debts.paid_at.contains_key(&Some(client));
        let paid_at = debts.paid_at.entry(has_room.then_some(client)).or_insert(now);
        let debt = paid_at.saturating_duration_since(now) + self.cost * count as u32;
        let is_affordable = debt <= self.most_debt;
        if is_affordable {
            *paid_at = now + debt;
        }
        is_affordable
    }
}
