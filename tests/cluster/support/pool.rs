//! Lends etcd and an API server to one test after another.

use std::collections::VecDeque;
use std::fs::{self, File};
use std::ops::Deref;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use parking_lot::Mutex;

use super::plane::Plane;
use super::process::lock_one_of;
use super::reset::Baseline;
use super::wait::poll;

const DEFAULT_PLANES: usize = 6;
const LONGEST_QUEUE: Duration = Duration::from_secs(3600);

/// Planes start one at a time: a start takes a whole core, and the timers of the running tests need the rest.
static STARTING: Mutex<()> = Mutex::new(());
static IDLE: Mutex<VecDeque<(Reaper, Plane, Baseline)>> = Mutex::new(VecDeque::new());

/// One test's use of a plane. Dropping it puts the plane in the pool, unless the test has failed or has kept it.
pub(super) struct Loan {
    plane: Option<Plane>,
    /// What to put the plane back to, if it is to be lent again.
    baseline: Option<Baseline>,
    _turn: File,
}

impl Loan {
    pub fn shared() -> Self {
        let _turn = wait_for_turn();
        let next_idle = || IDLE.lock().pop_front().map(|(_, plane, baseline)| (plane, baseline));
        let used = || std::iter::from_fn(next_idle).find(|(plane, baseline)| baseline.restore(plane));
        let new = || {
            let _starting = STARTING.try_lock()?;
            let plane = Plane::start(&[]);
            let baseline = Baseline::of(&plane);
            Some((plane, baseline))
        };
        let (plane, baseline) = poll(LONGEST_QUEUE, || used().or_else(new)).expect("no control plane came");
        Self { plane: Some(plane), baseline: Some(baseline), _turn }
    }

    pub fn unshared(api_server_flags: &[String]) -> Self {
        let _turn = wait_for_turn();
        let _starting = STARTING.lock();
        Self { plane: Some(Plane::start(api_server_flags)), baseline: None, _turn }
    }

    /// Whether the plane could be put back as it was when new.
    pub fn restore(&self) -> bool {
        self.baseline.as_ref().is_some_and(|baseline| baseline.restore(self))
    }

    /// The plane, for a change after which no other test may have it.
    pub fn keep(&mut self) -> &mut Plane {
        self.baseline = None;
        self.plane.as_mut().unwrap()
    }
}

impl Deref for Loan {
    type Target = Plane;

    fn deref(&self) -> &Plane {
        self.plane.as_ref().unwrap()
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some((plane, baseline)) = self.plane.take().zip(self.baseline.take())
            && !std::thread::panicking()
        {
            IDLE.lock().push_back((Reaper::of(&plane), plane, baseline));
        }
    }
}

/// Ends an idle plane when the test program does, since a static is never dropped. Dropping it spares the plane.
struct Reaper(Child);

impl Reaper {
    fn of(plane: &Plane) -> Self {
        // `read` returns when the other end of its pipe closes, however this process ends.
        const SCRIPT: &str = r#"trap '' INT TERM HUP; read -r _; kill -s KILL "$1" "$2"; shift 2; rm -rf "$@""#;
        let servers = [&plane.api_server, &plane.etcd];
        let mut shell = Command::new("sh");
        shell.args(["-c", SCRIPT, "reaper"]).args(servers.map(|server| server.id().to_string()));
        shell.args(servers.map(|server| server.log_path())).arg(plane.folder.path());
        Self(shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
    }
}

impl Drop for Reaper {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// File locks, so that the limit also holds when each test is a process of its own.
fn wait_for_turn() -> File {
    let count =
        std::env::var("VOLFIT_TEST_PLANES").map_or(DEFAULT_PLANES, |count| count.parse().expect("VOLFIT_TEST_PLANES"));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    fs::create_dir_all(folder).unwrap();
    let turn = poll(LONGEST_QUEUE, || lock_one_of(&folder.join("control-plane"), count));
    turn.expect("no turn to run a control plane came within an hour").1
}
