//! What lies between the bot and the stand-in: distance, and TLS.

use std::sync::Arc;
use std::time::Duration;

use bytes::BytesMut;
use rustls::ServerConfig;
use rustls::pki_types::PrivatePkcs8KeyDer;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc::unbounded_channel;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_rustls::TlsAcceptor;

const BUFFER_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Network {
    /// For the REST API, which then offers HTTP/2. The gateway never has it.
    pub has_tls: bool,
    pub round_trip: Duration,
}

pub(super) trait Io: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Io for T {}

impl Network {
    /// About what a host on another continent than Discord's has.
    pub const DISTANT: Self = Self { has_tls: true, round_trip: Duration::from_millis(100) };
    pub const NEARBY: Self = Self { has_tls: true, round_trip: Duration::ZERO };

    /// The server's end of a new connection, on which every byte is half a round trip late.
    pub(super) async fn carry(self, stream: TcpStream) -> Box<dyn Io> {
        let _ = stream.set_nodelay(true);
        if self.round_trip.is_zero() {
            return Box::new(stream);
        }
        // This stands for TCP's own handshake.
        sleep(self.round_trip).await;
        let (near, far) = tokio::io::duplex(BUFFER_BYTES);
        let ((from_bot, to_bot), (from_server, to_server)) =
            (stream.into_split(), tokio::io::split(far));
        tokio::spawn(relay(from_bot, to_server, self.round_trip / 2));
        tokio::spawn(relay(from_server, to_bot, self.round_trip / 2));
        Box::new(near)
    }
}

async fn relay(mut from: impl AsyncRead + Unpin, mut to: impl AsyncWrite + Unpin, delay: Duration) {
    let (sender, mut on_the_way) = unbounded_channel();
    let read = async move {
        let mut buffer = BytesMut::with_capacity(BUFFER_BYTES);
        while from.read_buf(&mut buffer).await.is_ok_and(|count| count > 0) {
            let _ = sender.send((Instant::now() + delay, buffer.split()));
            buffer.reserve(BUFFER_BYTES / 4);
        }
    };
    let write = async {
        while let Some((arrival, bytes)) = on_the_way.recv().await {
            sleep_until(arrival).await;
            to.write_all(&bytes).await?;
        }
        to.shutdown().await
    };
    let _ = tokio::join!(read, write);
}

/// A certificate for 127.0.0.1 that is its own authority.
pub(super) struct Identity {
    pub pem: String,
    config: ServerConfig,
}

impl Identity {
    pub fn new() -> Self {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
        #[allow(deprecated, reason = "ring is what the bot uses")]
        let provider = rustls::crypto::ring::default_provider();
        let config = ServerConfig::builder_with_provider(provider.into());
        let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        let config = config.with_single_cert(vec![made.cert.der().clone()], key.into()).unwrap();
        Self { pem: made.cert.pem(), config }
    }

    pub fn acceptor(&self, offers_http2: bool) -> TlsAcceptor {
        let mut config = self.config.clone();
        config.alpn_protocols.extend(offers_http2.then(|| b"h2".to_vec()));
        config.alpn_protocols.push(b"http/1.1".to_vec());
        Arc::new(config).into()
    }
}
