//! Keeps callers from filling the log.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

const PAUSE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Throttle(Mutex<Option<Instant>>);

impl Throttle {
    /// Whether a line may be written now. If so, the next must wait.
    pub fn lets_through(&self, now: Instant) -> bool {
        let mut last = self.0.lock();
        let is_due = last.is_none_or(|last| now.duration_since(last) >= PAUSE);
        if is_due {
            *last = Some(now);
        }
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_stream_gets_one_line_in_each_pause() {
        let (throttle, start) = (Throttle::default(), Instant::now());
        let written = (0..25).filter(|second| throttle.lets_through(start + Duration::from_secs(*second)));
        assert_eq!(Vec::from_iter(written), [0, 10, 20]);
    }
}
