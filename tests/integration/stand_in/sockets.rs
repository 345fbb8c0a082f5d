//! The gateway's WebSockets, and the ways in which a new one can fail.

use std::future::pending;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::tungstenite::handshake::server::{Request, Response};
use tokio_tungstenite::tungstenite::{self, Message};

use super::faults::Script;
use super::link::{Link, Outgoing};
use super::world::{State, World};

const MAX_FRAME_BYTES: usize = 4096;
const RESUME_PATH: &str = "/resume";

/// What a new socket meets.
#[derive(Clone, Copy, Debug)]
pub(crate) enum SocketFault {
    /// The TCP connection is accepted, and its upgrade is never answered.
    NoUpgrade,
    NoHello,
    /// Heartbeats are answered, but IDENTIFY and RESUME are not.
    NoSession,
    /// Closed with this code straight after the greeting.
    CloseAtOnce(u16),
    /// Closed with this code straight after READY or RESUMED.
    CloseOnceOnline(u16),
}

/// A TCP connection that was made to the gateway.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dial {
    pub at: Instant,
    /// Whether it asked for the `resume_gateway_url`.
    pub is_resume_url: bool,
}

pub(super) struct Sockets {
    pub heartbeat_interval: Duration,
    pub heartbeats: usize,
    /// Given in place of the one that works.
    pub resume_url: Option<String>,
    pub script: Script<(), SocketFault>,
    pub dials: Vec<Dial>,
}

impl Default for Sockets {
    fn default() -> Self {
        Self {
            heartbeat_interval: Duration::from_millis(41_250),
            heartbeats: 0,
            resume_url: None,
            script: Script::default(),
            dials: Vec::new(),
        }
    }
}

pub(super) async fn serve(listener: TcpListener, world: Arc<World>) {
    loop {
        let (stream, _) = listener.accept().await.unwrap();
        tokio::spawn(connect(stream, world.clone()));
    }
}

async fn connect(stream: TcpStream, world: Arc<World>) -> Result<(), Box<tungstenite::Error>> {
    let stream = world.network.carry(stream).await;
    let (dial, fault, interval) = world.change(|State { sockets, .. }| {
        sockets.dials.push(Dial { at: Instant::now(), is_resume_url: false });
        (sockets.dials.len() - 1, sockets.script.next(()), sockets.heartbeat_interval)
    });
    if let Some(SocketFault::NoUpgrade) = fault {
        return pending().await;
    }
    let note_path = |request: &Request, response: Response| {
        world.state().sockets.dials[dial].is_resume_url = request.uri().path() == RESUME_PATH;
        Ok(response)
    };
    let mut socket = tokio_tungstenite::accept_hdr_async(stream, note_path).await?;
    if let Some(SocketFault::NoHello) = fault {
        return pending().await;
    }
    let (link, mut outbox) = Link::new();
    link.send_op(10, json!({"heartbeat_interval": interval.as_millis() as u64}));
    if let Some(SocketFault::CloseAtOnce(code)) = fault {
        link.close(code);
    }
    let mut batch = Vec::new();
    let talk = async {
        loop {
            tokio::select! {
                _ = outbox.recv_many(&mut batch, 256) => {
                    for outgoing in batch.drain(..) {
                        match outgoing {
                            Outgoing::Frame(frame) => socket.feed(frame).await?,
                            Outgoing::Drop => return socket.flush().await,
                            Outgoing::Silence => return pending().await,
                        }
                    }
                    socket.flush().await?;
                }
                frame = socket.next() => {
                    let Some(frame) = frame.transpose()? else { return Ok(()) };
                    world.change(|state| receive(state, &link, frame, fault, &world.gateway_url));
                }
            }
        }
    };
    let ended = talk.await;
    world.change(|state| state.gateway.disconnect(&link, false));
    Ok(ended?)
}

fn receive(state: &mut State, link: &Link, frame: Message, fault: Option<SocketFault>, url: &str) {
    match frame {
        Message::Text(text) => {
            let Err(code) = obey(state, link, &text, fault, url) else { return };
            link.close(code);
            // A wrong token or too few shards is the host's affair, not the bot's mistake.
            if !matches!(code, 4004 | 4011) {
                state.violations.push(format!("the gateway closed with {code} on {text}"));
            }
        }
        Message::Close(frame) => {
            let for_good = frame.is_some_and(|frame| matches!(frame.code.into(), 1000_u16 | 1001));
            state.gateway.disconnect(link, for_good);
        }
        _ => {}
    }
}

/// Acts on one of the bot's frames, or gives the code to close with.
fn obey(
    state: &mut State,
    link: &Link,
    text: &str,
    fault: Option<SocketFault>,
    url: &str,
) -> Result<(), u16> {
    let State { gateway, sockets, .. } = state;
    let frame = serde_json::from_str::<Value>(text).ok().filter(|_| text.len() <= MAX_FRAME_BYTES);
    let frame = frame.ok_or(4002_u16)?;
    let op = frame["op"].as_u64();
    match (op, fault) {
        (_, Some(SocketFault::CloseAtOnce(_))) | (Some(2 | 6), Some(SocketFault::NoSession)) => {}
        (Some(1), _) => {
            sockets.heartbeats += 1;
            link.send_op(11, Value::Null);
        }
        (Some(2), _) => {
            let resume_url = sockets.resume_url.clone().unwrap_or(format!("{url}{RESUME_PATH}"));
            gateway.identify(link, &frame["d"], &resume_url)?;
        }
        (Some(3), _) => {} // A presence update.
        (Some(6), _) => gateway.resume(link, &frame["d"])?,
        _ => return Err(4001),
    }
    if let (Some(2 | 6), Some(SocketFault::CloseOnceOnline(code))) = (op, fault) {
        gateway.disconnect(link, false);
        link.close(code);
    }
    Ok(())
}
