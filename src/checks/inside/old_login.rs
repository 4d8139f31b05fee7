//! A database starts on data from an earlier install, which keeps the users and passwords of that time.

use super::{
    content_conflict::VOLUME_CONTENT_CONFLICT,
    fault::{Fault, first_fault},
    os_error::has_any,
    printed::Printed,
    site::Site,
};
use crate::{
    checks::registration::{Finder, Registration, StoredPod},
    engine::Context,
    finding::{Finding, Words},
    model::{AilingContainer, Pod},
};

pub(crate) const CHECK: Registration = Registration { codes: &[], finders: &[Finder::Pod(find)] };

/// From the entry points of PostgreSQL's official image, and of Bitnami's.
const FOUND_DATA: [&str; 3] =
    ["contain a database; skipping initialization", "using persisted data", "with persisted data"];
const DATABASES: [&str; 4] = ["postgres", "pgdata", "mysql", "mariadb"];

fn find(cx: Context, stored: &StoredPod) -> Vec<Finding> {
    first_fault(cx, stored.pod, of_container)
}

fn is_refusal(line: &str) -> bool {
    let words = line.to_ascii_lowercase();
    let is_refused = has_any(&words, &["password authentication failed", "access denied for user"])
        || ["fatal:", " role \"", "does not exist"].iter().all(|it| words.contains(it));
    // `pg_isready` passes whoever it logs in as, and the others are a client's words or a probe with no password.
    let is_harmless = ["role \"root\"", "\"$", "password: no", "connection to server", "could not connect"];
    is_refused && !is_harmless.iter().any(|it| words.contains(it))
}

/// No Service sends clients to a pod that is not ready, so the login that it last refused is likely its own probe's.
fn of_container<'a>(cx: Context<'a>, pod: &'a Pod, container: &'a AilingContainer) -> Option<Fault> {
    let printed = Printed::by(cx, pod, container)
        .filter(|it| if it.has_just_failed { container.gave_up() } else { !it.is_new })?;
    let read = |lines: &[&'a str]| {
        let has_data = lines.iter().any(|it| has_any(&it.to_ascii_lowercase(), &FOUND_DATA));
        Vec::from_iter(lines.iter().rev().take(3).find(|it| has_data && is_refusal(it)).map(|it| ((), *it)))
    };
    let ((), line, source) = printed.find(read).into_iter().next()?;
    let site =
        Site::all(cx.cluster, pod, container).into_iter().find(|it| it.claim.is_some() && it.is_of(&DATABASES))?;
    let words = Words::new(
        "its log shows that it found an existing database there, and then refused a login. The user and password in its settings apply only to an empty volume, so they likely differ from the old ones",
        "put the old password and user back in the Secret or the chart's values, or log in with them and create or change the role in the database. Keep the claim, which has the data",
    );
    let failing = format!("keeps its old logins on {}", site.words());
    let fault = Fault::new(VOLUME_CONTENT_CONFLICT, site.claim, words).of_container(pod, container, &failing);
    Some(fault.shown_by(pod, source, line))
}

#[cfg(test)]
mod tests {
    use crate::scenes::*;

    #[test]
    fn it_takes_old_data_on_the_databases_claim_and_a_login_that_it_refused() {
        let (old, refused) =
            ("INFO  ==> Using persisted data", "ERROR 1045: Access denied for user 'root'@'localhost'");
        for (path, lines, found) in [
            ("/bitnami/mysql", [old, refused], 1),
            ("/uploads", [old, refused], 0),
            ("/bitnami/mysql", [old, "done"], 0),
            ("/bitnami/mysql", ["starting", refused], 0),
            ("/pgdata", [old, "FATAL:  role \"root\" does not exist"], 0),
            ("/pgdata", [old, "ERROR:  role \"readonly\" does not exist"], 0),
            ("/pgdata", [old, "could not connect to the primary server: password authentication failed"], 0),
        ] {
            let mut pod = crash_looping(pod("app", &["data"]), &lines.join("\n"));
            pod["spec"]["containers"][0]["volumeMounts"][0]["mountPath"] = path.into();
            assert_eq!(explain(&with_disk(&[]), pod).0[0].findings.len(), found, "{path} {lines:?}");
        }
    }
}
