//! One connection, from its handshake to its close.

use std::convert::Infallible;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use http::header::{CONNECTION, HeaderValue};
use http::{Request, Version};
use hyper::body::Incoming;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioExecutor, TokioIo};
use hyper_util::server::conn::auto::Builder;
use hyper_util::service::TowerToHyperService;
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;

use super::{distrust::Distrust, limits::Limits, throttle::Throttle};

/// Also the size of the read buffer, which every slow client can fill.
const LARGEST_HEADERS: u16 = 16 << 10;
/// How long a connection with no request in flight gets to say goodbye.
const FAREWELL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Usage {
    pub in_flight: usize,
    pub answered: bool,
    /// The last answer, or else the connection's start.
    pub since: Instant,
}

pub struct Activity(Mutex<Usage>);

impl Activity {
    pub fn new() -> Self {
        Self(Mutex::new(Usage { in_flight: 0, answered: false, since: Instant::now() }))
    }

    pub fn usage(&self) -> Usage {
        *self.0.lock()
    }

    /// Ends once no request has been in flight for `first`, on a new connection, or for `later`.
    async fn quiet_for(&self, first: Duration, later: Duration) {
        loop {
            let (usage, now) = (self.usage(), Instant::now());
            let deadline = usage.since + if usage.answered { later } else { first };
            match usage.in_flight {
                0 if deadline <= now => return,
                0 => sleep_until(deadline).await,
                _ => sleep(later).await,
            }
        }
    }
}

/// Counts a request as in flight until it is answered or abandoned.
struct InFlight(Arc<Activity>);

impl InFlight {
    fn on(activity: &Arc<Activity>) -> Self {
        activity.0.lock().in_flight += 1;
        Self(activity.clone())
    }
}

impl Drop for InFlight {
    fn drop(&mut self) {
        let mut usage = self.0.0.lock();
        *usage = Usage { in_flight: usage.in_flight - 1, answered: true, since: Instant::now() };
    }
}

/// What all of a listener's connections share.
pub struct Server {
    limits: Limits,
    tls: Option<TlsAcceptor>,
    http: Builder<TokioExecutor>,
    routes: TowerToHyperService<Router>,
    stop: CancellationToken,
    /// One for each side, so that a steady stream of one kind does not hide the other.
    distrust_warnings: [Throttle; 2],
}

impl Server {
    pub fn new(limits: Limits, tls: Option<TlsAcceptor>, router: Router, stop: CancellationToken) -> Self {
        let mut http = Builder::new(TokioExecutor::new());
        // hyper's header timeout also runs between requests, so `Activity` keeps both deadlines instead.
        http.http1().header_read_timeout(None).max_buf_size(LARGEST_HEADERS.into());
        http.http2()
            .max_header_list_size(LARGEST_HEADERS.into())
            .max_concurrent_streams(100)
            .initial_stream_window_size(256 << 10)
            .initial_connection_window_size(512 << 10)
            .max_send_buf_size(64 << 10);
        // `with_state` builds the routes now, which axum would otherwise do for each request.
        let routes = TowerToHyperService::new(router.with_state(()));
        Self { limits, tls, http, routes, stop, distrust_warnings: Default::default() }
    }

    pub async fn converse(self: Arc<Self>, stream: TcpStream, activity: Arc<Activity>) {
        // It fails only on a socket that is already dead.
        let _ = stream.set_nodelay(true);
        let Some(tls) = &self.tls else { return self.speak_http(stream, &activity).await };
        let peer = stream.peer_addr().ok().map(tracing::field::display);
        let handshake = tokio::select! {
            handshake = tls.accept(stream) => handshake,
            () = self.time_to_close(&activity) => return,
        };
        match handshake {
            Ok(stream) => self.speak_http(stream, &activity).await,
            Err(error) => match Distrust::behind(&error) {
                Some(distrust) if self.distrust_warnings[distrust as usize].lets_through(Instant::now()) => {
                    tracing::warn!(peer, %error, "{distrust}");
                }
                _ => tracing::debug!(peer, %error, "TLS handshake failed"),
            },
        }
    }

    async fn speak_http(&self, stream: impl AsyncRead + AsyncWrite + Unpin + 'static, activity: &Arc<Activity>) {
        let service = service_fn(|request: Request<Incoming>| {
            let (in_flight, stop) = (InFlight::on(activity), self.stop.clone());
            let is_http1 = request.version() < Version::HTTP_2;
            let answer = self.routes.call(request);
            async move {
                let mut response = answer.await?;
                if is_http1 && stop.is_cancelled() {
                    response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
                }
                drop(in_flight);
                Ok::<_, Infallible>(response)
            }
        });
        let mut connection = pin!(self.http.serve_connection(TokioIo::new(stream), service));
        tokio::select! {
            biased;
            _ = &mut connection => return,
            () = self.time_to_close(activity) => connection.as_mut().graceful_shutdown(),
        }
        // A request may have crossed the goodbye, and is still answered.
        while timeout(FAREWELL, &mut connection).await.is_err() {
            let usage = activity.usage();
            if usage.in_flight == 0 && usage.since.elapsed() >= FAREWELL {
                return;
            }
        }
    }

    async fn time_to_close(&self, activity: &Activity) {
        let stopped = async {
            self.stop.cancelled().await;
            sleep(self.limits.linger).await;
        };
        tokio::select! {
            () = stopped => {}
            () = activity.quiet_for(self.limits.first_request, self.limits.idle) => {}
        }
    }
}
