//! An error's text: cleaned for matching, and trimmed for quoting.

use super::credentials::masked;
use crate::model::abridged;

/// No error has anything new to say past this many bytes.
const SEARCHED: usize = 8192;
const MAX_QUOTE: usize = 280;
/// How much is quoted ahead of the words by which a long error is known.
const RUN_UP: usize = 80;

/// One line with single spaces, without a logger's escapes or anything that a terminal would act on.
pub(super) fn plain(error: &str) -> String {
    // Errors are wrapped from the left, and a program's output ends with its complaint, so both ends are kept.
    let ends = match error.len() > SEARCHED {
        true => [
            &error[..error.floor_char_boundary(SEARCHED / 2)],
            &error[error.ceil_char_boundary(error.len() - SEARCHED / 2)..],
        ],
        false => [error, ""],
    };
    let text = ends.join(" ").replace("\\\\\\\"", "\"").replace("\\\"", "\"").replace("\\n", " ");
    let is_gap = |letter: char| {
        letter.is_whitespace()
            || letter.is_control()
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The gRPC code of a plain error. Drivers wrap one call's error in another's, so the innermost that says anything.
pub(super) fn grpc_code(error: &str) -> Option<&str> {
    let codes = error.split("code = ").skip(1).filter_map(|rest| Some(rest.split_once(" desc =")?.0));
    let codes = codes.filter(|code| code.len() < 20 && code.bytes().all(|letter| letter.is_ascii_alphabetic()));
    codes.max_by_key(|code| !matches!(*code, "Internal" | "Unknown"))
}

/// A plain error without what Kubernetes and gRPC wrap around it, cut down around `telling`, and led by its code.
pub(super) fn trimmed(error: &str, telling: Option<&str>) -> String {
    let mut text = without_operation(error.trim_start_matches("(combined from similar events): ")).to_owned();
    for (start, end) in [("rpc error: code = ", " desc ="), ("Mounting command: ", "Output:")] {
        while let Some((before, after)) =
            text.split_once(start).and_then(|(before, rest)| Some((before, rest.split_once(end)?.1)))
        {
            text = format!("{before}{}", after.trim_start());
        }
    }
    let text = masked(text.trim_end_matches([' ', ':']));
    let spare = text.len().saturating_sub(MAX_QUOTE);
    let at = telling.and_then(|words| text.to_ascii_lowercase().find(words));
    let start = text.ceil_char_boundary(at.map_or(spare, |at| at.saturating_sub(RUN_UP).min(spare)));
    let end = text.floor_char_boundary(start + MAX_QUOTE);
    let dots = |is_cut: bool| if is_cut { "..." } else { "" };
    let quote = format!("{}{}{}", dots(start > 0), &text[start..end], dots(end < text.len()));
    match grpc_code(error) {
        Some(code) if quote.is_empty() => code.into(),
        Some(code) => format!("{code}: {quote}"),
        None => quote,
    }
}

/// The whole line, with credentials masked and nothing that a terminal would act on.
pub fn scrubbed(line: &str) -> String {
    masked(&plain(line))
}

/// A component's own words, but for credentials, and for their middle past `limit` bytes.
pub(crate) fn as_said(message: &str, limit: usize) -> String {
    abridged(&scrubbed(message), limit)
}

/// The volume that a failed operation names, and its error. For a claim, that is the PersistentVolume's name.
///
/// Kubernetes: `generateVolumeMsg` in pkg/volume/util/operationexecutor/operation_executor.go.
pub(crate) fn volume_and_error(message: &str) -> Option<(&str, &str)> {
    let (volume, rest) = message.split_once(" for volume \"")?.1.split_once('"')?;
    let error = rest.trim_start_matches([' ', ':']);
    Some((volume, if error.is_empty() { message } else { error }))
}

fn without_operation(message: &str) -> &str {
    let is_operation = message.split(' ').next().is_some_and(|word| word.contains("Volume."));
    volume_and_error(message).filter(|_| is_operation).map_or(message, |(_, error)| error)
}

/// Whether an error says only that something took too long, or that the last attempt is still going on.
pub fn is_timeout(error: &str) -> bool {
    const SIGNS: [&str; 8] = [
        "timed out waiting for the condition",
        "timed out waiting for external-attacher",
        "timeout expired waiting for volumes",
        "context deadline exceeded",
        "context canceled",
        "code = deadlineexceeded",
        "attachment timeout",
        "an operation with the given volume",
    ];
    let error = error.to_lowercase();
    SIGNS.iter().any(|sign| error.contains(sign))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quote(error: &str, telling: Option<&str>) -> String {
        trimmed(&plain(error), telling)
    }

    #[test]
    fn wrapping_is_dropped_and_the_code_is_kept() {
        let nfs = "MountVolume.SetUp failed for volume \"pv\" : rpc error: code = Internal desc = mount failed: exit status 32\n\
            Mounting command: mount\nMounting arguments: -t nfs a:/b /c\nOutput: mount.nfs: access denied by server\n";
        assert_eq!(quote(nfs, None), "Internal: mount failed: exit status 32 mount.nfs: access denied by server");
        assert_eq!(quote("rpc error: code = ResourceExhausted desc = ", None), "ResourceExhausted");
        let nested = "rpc error: code = Internal desc = a: rpc error: code = NotFound desc = b: rpc error: code = Unknown desc = c";
        assert_eq!(quote(nested, None), "NotFound: a: b: c");
        assert_eq!(quote("err=\"no \\\"x\\\"\\nhere\u{1b}\u{202e}\"", None), "err=\"no \"x\" here \"");
    }

    #[test]
    fn credentials_in_options_and_addresses_are_masked() {
        let error =
            "mount -o user=a,password=p=1,uid=1 --secret-key=k: redis://:p@ss@db:6379/1 https://b/c?sv=1&sig=s failed";
        let masked = "mount -o user=a,password=***,uid=1 --secret-key=***: redis://***@db:6379/1 https://b/c?sv=1&sig=*** failed";
        assert_eq!(quote(error, None), masked);
    }

    #[test]
    fn a_long_error_keeps_its_code_and_its_telling_part() {
        let long = format!("rpc error: code = Aborted desc = {0} ZoneMismatch {0} the end", "é".repeat(400));
        let around = quote(&long, Some("zonemismatch"));
        assert!(around.starts_with("Aborted: ...") && around.contains("ZoneMismatch") && around.len() < 300);
        assert!(quote(&format!("{} the end", "é".repeat(100_000)), None).ends_with("the end"));
    }
}
