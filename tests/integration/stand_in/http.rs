//! The REST API's connections, in HTTP/1.1 or HTTP/2, and the faults that only HTTP/2 has.

use std::error::Error;
use std::future::pending;
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{Request, Response};
use bytes::Bytes;
use h2::server::SendResponse;
use h2::{Reason, RecvStream};
use hyper::service::Service;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::network::Io;
use super::rest;
use super::world::World;

const MOST_STREAMS: u32 = 100;
const CONNECTION_WINDOW: u32 = 1 << 20;

type Api = TowerToHyperService<Router>;
type Ended = Result<(), Box<dyn Error + Send + Sync>>;

/// What a request meets on an HTTP/2 connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StreamFault {
    /// It has no effect, and is reset with `REFUSED_STREAM`.
    Refuse,
    /// It is answered. A `GOAWAY` then lets the requests on their way finish.
    Drain,
    /// It has no effect, as a `GOAWAY` says before the connection closes.
    GoAwayBefore,
    /// It takes effect. A `GOAWAY` says that it may have, and the connection closes unanswered.
    GoAwayAfter,
    /// It has no effect, and nothing more is read or written on the connection.
    Silence,
}

impl StreamFault {
    pub(super) fn cuts_the_connection(self) -> bool {
        !matches!(self, Self::Refuse | Self::Drain)
    }

    pub(super) fn takes_effect(self) -> bool {
        matches!(self, Self::Drain | Self::GoAwayAfter)
    }
}

/// The TCP connections that were made to the REST API.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ConnectionCount {
    pub opened: usize,
    pub open: usize,
    pub most_open: usize,
}

pub(super) async fn serve(listener: TcpListener, world: Arc<World>) {
    let api = TowerToHyperService::new(rest::router(world.clone()));
    loop {
        let (stream, _) = listener.accept().await.unwrap();
        let (world, api) = (world.clone(), api.clone());
        tokio::spawn(async move {
            world.change(|state| {
                let count = &mut state.rest_connections;
                (count.opened, count.open) = (count.opened + 1, count.open + 1);
                count.most_open = count.most_open.max(count.open);
            });
            let _ = connect(stream, &world, api).await;
            world.change(|state| state.rest_connections.open -= 1);
        });
    }
}

async fn connect(stream: TcpStream, world: &World, api: Api) -> Ended {
    let mut io = world.network.carry(stream).await;
    if let Some(identity) = &world.identity {
        let acceptor = identity.acceptor(!world.state().withholds_http2);
        let tls = acceptor.accept(io).await?;
        if tls.get_ref().1.alpn_protocol() == Some(b"h2") {
            return serve_http2(tls, api).await;
        }
        io = Box::new(tls);
    }
    Ok(hyper::server::conn::http1::Builder::new().serve_connection(TokioIo::new(io), api).await?)
}

async fn serve_http2(mut io: impl Io, api: Api) -> Ended {
    let mut builder = h2::server::Builder::new();
    builder.max_concurrent_streams(MOST_STREAMS).initial_connection_window_size(CONNECTION_WINDOW);
    let mut connection = builder.handshake(&mut io).await?;
    let (report, mut faults) = unbounded_channel();
    let mut latest = 0;
    let last_taken = loop {
        tokio::select! {
            accepted = connection.accept() => {
                let Some((request, respond)) = accepted.transpose()? else { return Ok(()) };
                latest = respond.stream_id().as_u32();
                tokio::spawn(answer(request, respond, api.clone(), report.clone()));
            }
            Some((fault, stream)) = faults.recv() => match fault {
                StreamFault::GoAwayBefore => break u32::saturating_sub(stream, 2),
                StreamFault::GoAwayAfter => break latest,
                StreamFault::Silence => return pending().await,
                StreamFault::Drain => connection.graceful_shutdown(),
                StreamFault::Refuse => {}
            }
        }
    };
    drop(connection);
    // The library cannot name an earlier stream than the last that it has read.
    let header = [0, 0, 8, 7, 0, 0, 0, 0, 0];
    io.write_all(&[&header[..], &last_taken.to_be_bytes(), &[0; 4]].concat()).await?;
    io.shutdown().await?;
    // Closing with bytes unread would reset the connection, and could lose the frame.
    tokio::io::copy(&mut io, &mut tokio::io::sink()).await?;
    Ok(())
}

async fn answer(
    request: Request<RecvStream>,
    mut respond: SendResponse<Bytes>,
    api: Api,
    report: UnboundedSender<(StreamFault, u32)>,
) -> Ended {
    let (head, body) = api.call(read_whole(request).await?).await?.into_parts();
    if let Some(&fault) = head.extensions.get::<StreamFault>() {
        report.send((fault, respond.stream_id().as_u32()))?;
        match fault {
            StreamFault::Drain => {}
            StreamFault::Refuse => {
                respond.send_reset(Reason::REFUSED_STREAM);
                return Ok(());
            }
            // Dropping the stream would reset it.
            _ => return pending().await,
        }
    }
    let body = to_bytes(body, usize::MAX).await?;
    let mut stream = respond.send_response(Response::from_parts(head, ()), body.is_empty())?;
    if !body.is_empty() {
        stream.send_data(body, true)?;
    }
    Ok(())
}

/// A request whose connection ends before its body does never reaches the API.
async fn read_whole(request: Request<RecvStream>) -> Result<Request<Body>, h2::Error> {
    let ((head, mut stream), mut body) = (request.into_parts(), Vec::new());
    while let Some(bytes) = stream.data().await.transpose()? {
        stream.flow_control().release_capacity(bytes.len())?;
        body.extend_from_slice(&bytes);
    }
    Ok(Request::from_parts(head, body.into()))
}
