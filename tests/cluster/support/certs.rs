//! Certificates for tests.

use std::fs;
use std::path::{Path, PathBuf};

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use serde_json::{Value, json};

use super::objects::{Edit, object};

/// A throw-away certificate authority.
pub struct Ca(CertifiedIssuer<'static, KeyPair>);

/// A certificate and its key, as PEM.
#[derive(Clone)]
pub struct Pair {
    pub cert: String,
    pub key: String,
}

impl Ca {
    pub fn generate() -> Self {
        let mut params = CertificateParams::default();
        params.distinguished_name.push(DnType::CommonName, "volfit test CA");
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        Self(CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap())
    }

    pub fn pem(&self) -> String {
        self.0.pem()
    }

    /// A pair that serves for a server or a client. `names` are DNS names or IP addresses.
    pub fn issue(&self, names: &[&str]) -> Pair {
        let mut params = CertificateParams::new(names.iter().map(ToString::to_string).collect::<Vec<_>>()).unwrap();
        params.distinguished_name.push(DnType::CommonName, names[0]);
        let key = KeyPair::generate().unwrap();
        Pair { cert: params.signed_by(&key, &self.0).unwrap().pem(), key: key.serialize_pem() }
    }

    pub fn issue_for_loopback(&self) -> Pair {
        self.issue(&["localhost", "127.0.0.1"])
    }
}

impl Pair {
    /// Writes `NAME.crt` and `NAME.key`, and returns their paths.
    pub fn write(&self, folder: &Path, name: &str) -> (PathBuf, PathBuf) {
        let (cert, key) = (folder.join(format!("{name}.crt")), folder.join(format!("{name}.key")));
        fs::write(&cert, &self.cert).unwrap();
        fs::write(&key, &self.key).unwrap();
        (cert, key)
    }
}

/// Base64, as a `caBundle`, a kubeconfig or a Secret holds it.
pub fn to_base64(text: &str) -> String {
    serde_json::to_value(k8s_openapi::ByteString(text.into())).unwrap().as_str().unwrap().to_owned()
}

pub fn from_base64(encoded: &str) -> String {
    String::from_utf8(serde_json::from_value::<k8s_openapi::ByteString>(encoded.into()).unwrap().0).unwrap()
}

pub fn tls_secret(name: &str, pair: &Pair) -> Value {
    let data = json!({"tls.crt": pair.cert, "tls.key": pair.key});
    object("v1", "Secret", name).in_namespace("volfit").with(json!({"type": "kubernetes.io/tls", "stringData": data}))
}
