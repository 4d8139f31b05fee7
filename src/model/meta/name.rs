//! Names, and the strings that are held like them.

/// An immutable string that is one pointer wide and cheap to clone.
pub type Name = arcstr::ArcStr;

/// Whether `text` is a DNS subdomain, as most objects' names must be.
pub fn is_object_name(text: &str) -> bool {
    let is_allowed = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-');
    text.len() <= 253
        && text
            .split('.')
            .all(|part| part.bytes().all(is_allowed) && !part.is_empty() && part.trim_matches('-') == part)
}

/// Text from users and clouds, with nothing in it that a terminal or a header would act on, in at most `limit` bytes.
pub fn one_line(text: &str, limit: usize) -> String {
    let is_unsafe =
        |letter: char| letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut line: String =
        text.chars().take(limit + 1).map(|letter| if is_unsafe(letter) { ' ' } else { letter }).collect();
    if line.len() > limit {
        line.truncate(line.floor_char_boundary(limit.saturating_sub(3)));
        line.push_str("...");
    }
    line
}

/// [`one_line`], cut in the middle: a quoted error ends with its innermost cause, and a message with its caveat.
pub(crate) fn abridged(text: &str, limit: usize) -> String {
    const KEPT_END: usize = 120;
    if text.len() <= limit {
        return one_line(text, limit);
    }
    let (start, end) = text.split_at(text.ceil_char_boundary(text.len() - KEPT_END.min(limit / 2)));
    // `start` is past what is left of the limit, so it gets the dots.
    one_line(start, limit - end.len()) + &one_line(end, end.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_abridged_text_keeps_both_ends_within_its_limit() {
        for (letter, count) in ["a", "é", "界", "\u{1b}"].into_iter().flat_map(|it| (0..400).map(move |n| (it, n))) {
            let text = format!("mount failed: {}: no route\nto host", letter.repeat(count));
            let short = abridged(&text, 300);
            assert!(short.starts_with("mount failed: ") && short.ends_with(": no route to host"), "{short}");
            assert!(short.len() <= 300 && !short.contains(char::is_control), "{short}");
            assert_eq!(short.contains("..."), text.len() > 300, "{short}");
        }
    }
}
