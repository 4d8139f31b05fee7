//! A line of a log, made fit to be shown. Programs log their credentials, and whatever their users sent them.

use super::text::scrubbed;

const MAX_SHOWN: usize = 300;

/// That, without klog's heading, and cut in the middle if it is long: the error comes last.
pub fn log_line(line: &str) -> String {
    let line = scrubbed(without_heading(line));
    if line.len() <= MAX_SHOWN {
        return line;
    }
    let (start, end) =
        (line.floor_char_boundary(MAX_SHOWN / 3), line.ceil_char_boundary(line.len() - MAX_SHOWN * 2 / 3));
    format!("{}...{}", &line[..start], &line[end..])
}

pub fn without_heading(line: &str) -> &str {
    let is_heading = |it: &str| it.starts_with(['I', 'W', 'E', 'F']) && it.contains(".go:") && it.len() < 100;
    line.split_once("] ").filter(|(heading, _)| is_heading(heading)).map_or(line, |(_, text)| text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_are_masked_however_a_logger_writes_them() {
        for line in [
            "mount -o user=a,password=hunter22 failed",
            r#"{"user":"a","password":"hunter22"} failed"#,
            r#"{"api_key": "hunter22"} failed"#,
            "map[password:hunter22 user:a] failed",
            "Authorization: Bearer hunter22 failed",
            "open postgres://a:hunter22@db/x failed",
            "token: hunter22hunter22 failed",
            "sent eyJhunter22abcdefghij failed",
        ] {
            let shown = log_line(line);
            assert!(!shown.contains("hunter22") && shown.ends_with("failed"), "{shown}");
        }
        assert_eq!(log_line("failed to get token: connection refused"), "failed to get token: connection refused");
    }

    #[test]
    fn a_line_loses_its_heading_its_escapes_and_its_middle() {
        assert_eq!(log_line("E0310 09:58:19.904548       1 main.go:154] no\x1b[2J region"), "no [2J region");
        let long = log_line(&format!("start {} end", "é".repeat(900)));
        assert!(long.len() < 310 && long.starts_with("start") && long.ends_with("end"));
    }
}
