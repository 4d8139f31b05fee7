//! Finds the files that a path stands for, and reads each as JSON or YAML.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::{
    InputError, json,
    objects::{Collector, Origin, STANDARD_INPUT, Summary},
    yaml,
};
use crate::model::{Descriptor, Name, Object, Place};

/// Input up to this size is held whole, to tell JSON from YAML that only starts like it. Larger input is streamed.
const HELD_WHOLE: u64 = 4 << 20;
const MAX_FOLDER_DEPTH: usize = 32;
const GZIP: [u8; 2] = [0x1f, 0x8b];
pub(super) const CLUSTER_INFO: &str = "this looks like the output of `kubectl cluster-info dump`, which has no \
    claims, volumes or classes; pass the output of `volfit snapshot` instead";

/// UTF-8, from UTF-8 or from UTF-16 with a byte-order mark.
pub fn decoded(bytes: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes)
}

/// Reads a file, every manifest under a folder, or standard input for `-`, and gives each object with its JSON.
/// `descriptors` are the policy's. Objects of other kinds are passed over, and input with no object at all is refused.
pub(crate) fn read_described(
    path: &Path,
    origin: Origin,
    namespace: &Name,
    descriptors: &[Descriptor],
    sink: &mut dyn FnMut(Object, &str, Place),
) -> Result<Summary, InputError> {
    if path == Path::new("-") {
        let summary = read_any(io::stdin().lock(), STANDARD_INPUT, origin, namespace, descriptors, sink)?;
        return summary.unless_empty(STANDARD_INPUT);
    }
    let (mut summary, is_folder) = (Summary::default(), path.is_dir());
    for path in find_files(path)? {
        let (file, summary) = (path.display().to_string().into(), &mut summary);
        let collector = Collector {
            file,
            template: None,
            origin,
            namespace,
            in_folder: is_folder,
            descriptors,
            summary,
            sink: &mut *sink,
        };
        read_into(File::open(path).map_err(|error| collector.error(None, error))?, collector)?;
    }
    summary.unless_empty(&name_of(path))
}

/// Unlike the others, it takes input with no objects.
pub fn read(
    input: impl Read,
    file: &str,
    namespace: &Name,
    sink: &mut dyn FnMut(Object, Place),
) -> Result<(), InputError> {
    read_any(input, file, Origin::Manifests, namespace, &[], &mut |object, _, place| sink(object, place)).map(drop)
}

/// `name` is what messages call the input.
pub(crate) fn read_stream(
    input: impl Read,
    name: &str,
    namespace: &Name,
    descriptors: &[Descriptor],
    sink: &mut dyn FnMut(Object, &str, Place),
) -> Result<Summary, InputError> {
    read_any(input, name, Origin::Manifests, namespace, descriptors, sink)?.unless_empty(name)
}

fn read_any(
    input: impl Read,
    name: &str,
    origin: Origin,
    namespace: &Name,
    descriptors: &[Descriptor],
    sink: &mut dyn FnMut(Object, &str, Place),
) -> Result<Summary, InputError> {
    let (file, mut summary) = (name.into(), Summary::default());
    let collector = Collector {
        file,
        template: None,
        origin,
        namespace,
        in_folder: false,
        descriptors,
        summary: &mut summary,
        sink,
    };
    read_into(input, collector).map(|()| summary)
}

pub(super) fn name_of(path: &Path) -> String {
    if path == Path::new("-") { STANDARD_INPUT.into() } else { path.display().to_string() }
}

/// A file itself, whatever its name, or the manifests below a folder. Links to folders are not followed.
fn find_files(path: &Path) -> Result<Vec<PathBuf>, InputError> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let is_shown = |it: &DirEntry| it.depth() == 0 || !it.file_name().as_encoded_bytes().starts_with(b".");
    let mut files = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown) {
        let entry = entry.map_err(|error| InputError::new(&name_of(path), None, error))?;
        if entry.depth() > MAX_FOLDER_DEPTH {
            let why = format!("folders can be nested {MAX_FOLDER_DEPTH} deep at most");
            return Err(InputError::new(&name_of(path), None, why));
        }
        let extension = entry.path().extension().and_then(|it| it.to_str()).unwrap_or("").to_lowercase();
        if matches!(extension.as_str(), "yaml" | "yml" | "json") && !entry.path().is_dir() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

fn read_into(input: impl Read, mut collector: Collector) -> Result<(), InputError> {
    let mut input = decoded(input);
    let mut head = Vec::new();
    input.by_ref().take(HELD_WHOLE).read_to_end(&mut head).map_err(|error| collector.error(None, error))?;
    if head.starts_with(&GZIP) {
        let why = "this is compressed with gzip; pipe it through gunzip, or a packaged chart through `helm template`";
        return Err(collector.error(None, why));
    }
    let starts_like_json = matches!(head.trim_ascii_start().first(), Some(b'{' | b'['));
    let is_json = starts_like_json && (head.len() as u64 == HELD_WHOLE || !yaml::is_not_json(&head));
    let whole: &mut dyn BufRead = &mut BufReader::with_capacity(1 << 16, head.as_slice().chain(input));
    let outcome = if is_json { json::read(whole, &mut collector) } else { yaml::read(whole, &mut collector) };
    outcome.map_err(|error| other_output(&head, collector.summary).map_or(error, |why| collector.error(None, why)))?;
    collector.expect_whole()
}

/// For input that cannot be read: the command that printed it, where that shows, and what to pass instead.
fn other_output(head: &[u8], summary: &Summary) -> Option<&'static str> {
    let has_line = |start: &str| head.split(|byte| *byte == b'\n').any(|line| line.starts_with(start.as_bytes()));
    if has_line("NAME: ") && (has_line("LAST DEPLOYED: ") || has_line("MANIFEST:")) {
        return Some(
            "this is Helm's report of a release, as from --dry-run; pass the output of `helm template` instead",
        );
    }
    (summary.is_like_cluster_info || has_line("==== START logs")).then_some(CLUSTER_INFO)
}
