//! Certificates from files that change, go bad, or shut clients out.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use crate::server::Server;
use crate::support::*;

fn connects(server: &Server, ca: &Ca, client: Option<&Pair>) -> bool {
    Http::new(server.url(), &Tls { ca: &ca.pem(), client, server_name: None }).is_ok("/healthz")
}

/// Updates `tls.crt` and `tls.key` as the kubelet updates a Secret's volume: by swapping the link `..data`.
fn mount(folder: &Path, revision: &str, pair: &Pair) {
    fs::create_dir(folder.join(revision)).unwrap();
    pair.write(&folder.join(revision), "tls");
    symlink(revision, folder.join("..data_tmp")).unwrap();
    fs::rename(folder.join("..data_tmp"), folder.join("..data")).unwrap();
}

#[test]
fn a_symlink_swap_is_followed_and_a_bad_pair_keeps_the_old_one() {
    let folder = scratch_folder();
    let [cert, key] = ["tls.crt", "tls.key"].map(|name| {
        symlink(format!("..data/{name}"), folder.path().join(name)).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    });
    let [first, second, third] = [(); 3].map(|()| Ca::generate());
    mount(folder.path(), "first", &first.issue_for_loopback());
    let server = Server::start(&["--tls-cert", &cert, "--tls-key", &key]);
    assert!(connects(&server, &first, None));

    mount(folder.path(), "second", &second.issue_for_loopback());
    wait_until("the second certificate", || connects(&server, &second, None));

    let mismatched = Pair { key: first.issue_for_loopback().key, ..third.issue_for_loopback() };
    mount(folder.path(), "mismatched", &mismatched);
    let complaint = format!("{key}: the key does not belong to the certificate");
    wait_until("the complaint", || server.log().contains(&complaint));
    holds_for(Duration::from_secs(3), "the old pair is served", || connects(&server, &second, None));
    assert_eq!(server.log().matches(&complaint).count(), 1);

    mount(folder.path(), "third", &third.issue_for_loopback());
    wait_until("the third certificate", || connects(&server, &third, None));
}

#[test]
fn a_refused_certificate_is_logged_with_its_side_and_a_port_check_is_not() {
    let (folder, callers, strangers) = (scratch_folder(), Ca::generate(), Ca::generate());
    let file = folder.path().join("clients.crt");
    fs::write(&file, callers.pem()).unwrap();
    for refused in [None, Some(&strangers.issue(&["scheduler"]))] {
        let server = Server::start(&["--client-ca", file.to_str().unwrap()]);
        let warnings = || Vec::from_iter(server.log().lines().filter(|it| it.contains("a caller")).map(String::from));
        drop(server.connect_tcp());
        assert!(!connects(&server, &strangers, Some(&callers.issue(&["scheduler"]))));
        wait_until("the caller's refusal", || !warnings().is_empty());
        assert!(!connects(&server, &server.ca, refused));
        wait_until("the server's refusal", || warnings().len() > 1);
        let [first, second] = warnings().try_into().unwrap();
        assert!(first.contains("does not trust") && first.contains("127.0.0.1"), "{first}");
        assert!(second.contains("--client-ca"), "{second}");
    }
}

#[test]
fn mutual_tls_lets_in_only_clients_of_the_ca_now_in_the_file() {
    let folder = scratch_folder();
    let file = folder.path().join("clients.crt");
    let (old_ca, new_ca) = (Ca::generate(), Ca::generate());
    let (old, new) = (old_ca.issue(&["scheduler"]), new_ca.issue(&["scheduler"]));
    fs::write(&file, old_ca.pem()).unwrap();
    let server = Server::start(&["--client-ca", file.to_str().unwrap()]);
    let let_in = || [None, Some(&old), Some(&new)].map(|client| connects(&server, &server.ca, client));
    assert_eq!(let_in(), [false, true, false]);

    fs::write(&file, "junk").unwrap();
    wait_until("the complaint", || {
        assert_eq!(let_in(), [false, true, false]);
        server.log().contains("clients.crt as the client CA: it holds no certificate")
    });

    fs::write(&file, new_ca.pem()).unwrap();
    wait_until("only the new client to be let in", || let_in() == [false, false, true]);
}
