//! Accepts connections, and ends those that are slow or silent.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::Duration,
};

use axum::Router;
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio_io_timeout::TimeoutStream;

use crate::limits::{Limits, TIMEOUT};

/// After a restart, every player connects at once.
const BACKLOG: u32 = 4096;
const MOST_HEADER_BYTES: usize = 32 << 10;
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(50);

/// The address at the other end of a request's connection.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub(crate) IpAddr);

pub(crate) fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // On Windows it would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub(crate) async fn serve(listener: TcpListener, router: Router, limits: Arc<Limits>) -> ! {
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
            continue;
        };
        if let Some(place) = limits.admit_connection(peer.ip()) {
            let router = router.clone();
            tokio::spawn(async move {
                answer(stream, Peer(peer.ip()), router).await;
                drop(place);
            });
        }
    }
}

/// A connection that fails concerns only its client.
async fn answer(stream: TcpStream, peer: Peer, router: Router) {
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutStream::new(stream);
    stream.set_write_timeout(Some(TIMEOUT));
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(TIMEOUT).max_buf_size(MOST_HEADER_BYTES);
    let _ = builder.serve_connection(TokioIo::new(Box::pin(stream)), service).await;
}
