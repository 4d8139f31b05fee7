//! Handshakes that fail over a certificate. They reach no route, so no metric or decision line tells of them.

use std::io;

use rustls::{
    AlertDescription::{BadCertificate, CertificateExpired, CertificateUnknown, DecryptError, UnknownCA},
    Error,
};

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Distrust {
    #[error(
        "a caller does not trust volfit's certificate; check its names and dates, and the CA in the webhook's caBundle or the scheduler's tlsConfig"
    )]
    OfServer,
    #[error("a caller was refused for lack of a valid certificate from a CA in --client-ca")]
    OfCaller,
}

impl Distrust {
    /// `None` for a port check, plain HTTP or a lost connection.
    pub fn behind(error: &io::Error) -> Option<Self> {
        match error.get_ref()?.downcast_ref()? {
            Error::AlertReceived(
                BadCertificate | CertificateExpired | CertificateUnknown | DecryptError | UnknownCA,
            ) => Some(Self::OfServer),
            Error::NoCertificatesPresented | Error::InvalidCertificate(_) => Some(Self::OfCaller),
            _ => None,
        }
    }
}
