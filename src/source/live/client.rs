//! kube's client, put together as kube does it, but for two delays.

use hyper_timeout::TimeoutConnector;
use hyper_util::{
    client::legacy::{self, connect::HttpConnector},
    rt::{TokioExecutor, TokioTimer},
};
use kube::{Client, Config, client::ConfigExt};
use tower::{BoxError, ServiceBuilder};
use tower_http::decompression::DecompressionLayer;

/// kube's own stack leaves Nagle's algorithm on, which holds each connection's first request for 40 ms, and runs a
/// credential plugin three times. Only it can go through a proxy, so it stays for that.
pub(super) fn client(mut config: Config) -> kube::Result<Client> {
    if config.proxy_url.is_some() {
        return Client::try_from(config);
    }
    let authorization = config.auth_layer()?;
    if authorization.is_some() {
        // The plugin has given a token, so it has no certificate to give.
        config.auth_info.exec = None;
    }
    let mut tcp = HttpConnector::new();
    tcp.enforce_http(false);
    tcp.set_nodelay(true);
    let mut tls = TimeoutConnector::new(config.rustls_https_connector_with_connector(tcp)?);
    tls.set_connect_timeout(config.connect_timeout);
    tls.set_write_timeout(config.write_timeout);
    let connections = legacy::Client::builder(TokioExecutor::new()).pool_timer(TokioTimer::new()).build(tls);
    let service = ServiceBuilder::new()
        .layer(config.base_uri_layer())
        .layer(DecompressionLayer::new().no_br().no_deflate().no_zstd().gzip(!config.disable_compression))
        .option_layer(authorization)
        .layer(config.extra_headers_layer()?)
        .map_err(BoxError::from)
        .service(connections);
    Ok(Client::new(service, config.default_namespace))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test]
    async fn a_server_that_accepts_and_stays_silent_is_given_up_on() {
        let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let mut config = Config::new(format!("https://{}", silent.local_addr().unwrap()).parse().unwrap());
        (config.connect_timeout, config.root_cert) = (Some(Duration::from_millis(50)), Some(Vec::new()));
        let answer = tokio::time::timeout(Duration::from_secs(30), client(config).unwrap().apiserver_version()).await;
        assert!(answer.expect("the handshake has no deadline").is_err());
    }
}
