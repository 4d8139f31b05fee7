//! Answers go to standard output, and everything else to standard error.

use std::{
    collections::BTreeSet,
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use serde::Serialize;

use super::{args::Format, exit::Failure};
use crate::output::Page;

/// A reader that has gone, as `head` does, has had all that it wanted.
pub fn unless_closed(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// Styles are kept only on a terminal, and `NO_COLOR` is honoured.
pub fn text(text: &str) -> io::Result<()> {
    unless_closed(text_to_open_reader(text))
}

pub fn text_to_open_reader(text: &str) -> io::Result<()> {
    let mut stdout = anstream::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush())
}

/// Text is wrapped to `COLUMNS` if that is set, or else to the terminal, if it goes to one.
pub fn page(write: impl FnOnce(&mut Page)) -> String {
    let chosen = std::env::var("COLUMNS").ok().and_then(|it| it.parse().ok());
    let width = chosen.or_else(|| terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0));
    let mut page = Page::new(width.filter(|width| *width > 0));
    write(&mut page);
    page.finish()
}

/// `value` as JSON or YAML, or else the text that `write` gives.
pub fn answer(form: Format, value: &impl Serialize, write: impl FnOnce(&mut Page)) -> Result<(), Failure> {
    match form {
        Format::Json => Ok(json(value)?),
        Format::Yaml => yaml(value),
        Format::Text | Format::Wide => Ok(text(&page(write))?),
    }
}

pub fn yaml(value: &impl Serialize) -> Result<(), Failure> {
    Ok(unless_closed(io::stdout().lock().write_all(serde_saphyr::to_string(value)?.as_bytes()))?)
}

pub fn json(value: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string_pretty(value)? + "\n";
    unless_closed(io::stdout().lock().write_all(json.as_bytes()))
}

pub fn note(line: &str) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(io::stderr(), "{line}");
}

/// For what `--watch` would otherwise say each time it reads the cluster.
pub fn note_once(line: &str) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if SAID.lock().insert(line.into()) {
        note(line);
    }
}

/// A count of objects read, shown on a terminal once reading has taken a while, and erased when dropped.
pub struct Progress {
    next_draw: Option<Instant>,
    count: usize,
    is_drawn: bool,
}

impl Progress {
    pub fn start() -> Self {
        let next_draw = io::stderr().is_terminal().then(|| Instant::now() + Duration::from_millis(300));
        Self { next_draw, count: 0, is_drawn: false }
    }

    pub fn add(&mut self, objects: usize, what: &str) {
        self.count += objects;
        let count = self.count;
        self.show(|| format!("Reading {what}: {count} objects so far"));
    }

    pub fn show(&mut self, line: impl FnOnce() -> String) {
        if self.next_draw.is_some_and(|due| Instant::now() >= due) {
            (self.next_draw, self.is_drawn) = (Some(Instant::now() + Duration::from_millis(100)), true);
            let _ = write!(io::stderr(), "\r{:<60}", line());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_drawn {
            let _ = write!(io::stderr(), "\r{:<60}\r", "");
        }
    }
}
