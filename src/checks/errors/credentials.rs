//! Drivers and programs echo their command lines, addresses and requests, with the credentials in them.

/// The text as it is, but for `***` in the place of each credential.
pub(crate) fn masked(text: &str) -> String {
    masked_fields(&masked_options(text))
}

/// `password=VALUE`, and the login of a URL.
fn masked_options(text: &str) -> String {
    const KEYS: [&str; 8] = ["password", "passwd", "pass", "secret", "token", "key", "sig", "signature"];
    const GAPS: [char; 6] = [' ', ',', '&', '\n', '\r', '\t'];
    let mask = |part: &str| {
        let end = &part[part.trim_end_matches(GAPS).len()..];
        let lower = part.to_ascii_lowercase();
        let sign = lower.match_indices('=').find(|(at, _)| KEYS.iter().any(|it| lower[..*at].ends_with(it)));
        let part = sign.map_or_else(|| part.into(), |(at, _)| format!("{}=***{end}", &part[..at]));
        match part.split_once("://").and_then(|(scheme, rest)| Some((scheme, rest.rsplit_once('@')?.1))) {
            Some((scheme, host)) => format!("{scheme}://***@{host}"),
            None => part,
        }
    };
    text.split_inclusive(GAPS).map(mask).collect()
}

/// `password: VALUE` as JSON, YAML or Go prints it, a header's credential, and a token that is known by how it begins.
fn masked_fields(text: &str) -> String {
    const PREFIXES: [&str; 5] = ["eyJ", "AKIA", "ASIA", "ghp_", "xoxb-"];
    // The fields that follow `key` in a selector, a taint, a toleration or a topology segment.
    const AFTER_LABEL_KEY: [&str; 4] = ["operator", "value", "values", "effect"];
    const GAPS: [char; 10] = [' ', ':', ',', '{', '}', '[', ']', '\n', '\r', '\t'];
    let is_mark = |letter: char| GAPS.contains(&letter) || matches!(letter, '"' | '\'' | '\\');
    let (mut shown, mut key, mut before_key) = (String::new(), "", "");
    let mut pieces = text.split_inclusive(GAPS);
    while let Some(piece) = pieces.next() {
        let value = piece.trim_matches(is_mark);
        if value.is_empty() {
            shown.push_str(piece);
            continue;
        }
        let name = key.trim_matches([' ', ':', '"', '\'', '\\', '<']).to_ascii_lowercase();
        let is_quoted = key.ends_with("\":") || key.ends_with("':");
        let next_word = || pieces.clone().map(|it| it.trim_matches(is_mark)).find(|it| !it.is_empty());
        let is_label_key = name == "key"
            && next_word().is_some_and(|word| AFTER_LABEL_KEY.iter().any(|it| it.eq_ignore_ascii_case(word)));
        let is_secret = key.ends_with(':') && !is_label_key && is_secret_field(before_key, &name, is_quoted, value)
            || matches!(name.as_str(), "bearer" | "basic" | "--password" | "--token") && value.len() >= 6
            || value.len() >= 16 && PREFIXES.iter().any(|it| value.starts_with(it));
        shown.push_str(&if is_secret { piece.replacen(value, "***", 1) } else { piece.into() });
        (before_key, key) = (key, piece);
    }
    shown
}

/// Whether `name: value` gives a credential. `before` is the word ahead of it.
fn is_secret_field(before: &str, name: &str, is_quoted: bool, value: &str) -> bool {
    const KEYS: [&str; 7] = ["password", "passwd", "secret", "token", "key", "authorization", "credentials"];
    let is_option = value.trim_end_matches('=').contains('=');
    let looks_random = value.len() >= 12 && value.contains(|it: char| it.is_ascii_digit()) && !is_option;
    match name {
        // The API server echoes a refused pod template, with each variable as a name and then a value.
        "value" => KEYS.iter().any(|it| before.to_ascii_lowercase().contains(it)),
        path if path.trim_start_matches('.').starts_with('/') => false,
        // MySQL's "(using password: NO)" tells a probe from a wrong password.
        _ if value.starts_with("YES)") || value.starts_with("NO)") => false,
        // In "failed to get token: connection refused", what follows the colon is no credential.
        _ => KEYS.iter().any(|it| name.ends_with(it)) && (is_quoted || name.contains("passw") || looks_random),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_in_options_and_addresses_are_masked() {
        for (text, shown) in [
            (
                "mount -o user=a,password=p=1,uid=1 --secret-key=k: no",
                "mount -o user=a,password=***,uid=1 --secret-key=*** no",
            ),
            ("redis://:p@ss@db:6379/1 https://b/c?sv=1&sig=s", "redis://***@db:6379/1 https://b/c?sv=1&sig=***"),
            ("https://a:p@b/c?key=k@1 failed", "https://***@b/c?key=*** failed"),
            ("-o pass=p\nOutput:\tkey=k\r\n", "-o pass=***\nOutput:\tkey=***\r\n"),
        ] {
            assert_eq!(masked(text), shown);
        }
    }

    #[test]
    fn credentials_are_masked_however_a_logger_writes_them() {
        for (line, credential) in [
            (r#"{"user":"a","password":"hunter22"} failed"#, "hunter22"),
            (r#"err="{\"password\":\"hunter22\"}" failed"#, "hunter22"),
            (r#"{"api_key": "hunter22"} failed"#, "hunter22"),
            (r#"core.EnvVar{Name:"DB_PASSWORD", Value:"hunter22", ValueFrom:nil}"#, "hunter22"),
            (r#"[{"name":"API_TOKEN","value":"hunter22"},{"name":"A","value":"b"}]"#, "hunter22"),
            (r#"{"key":"AQDhunter22hunter22=="} failed"#, "AQDhunter22hunter22=="),
            (r#"{"key":"hunter22","user":"a"} failed"#, "hunter22"),
            ("invalid key: SG.hunter22.hunter22 failed", "SG.hunter22.hunter22"),
            ("map[password:hunter22 user:a] failed", "hunter22"),
            ("Authorization: Bearer hunter22\nfailed", "hunter22"),
            ("token: hunter22hunter22 failed", "hunter22hunter22"),
            ("sent eyJhunter22abcdefghij failed", "eyJhunter22abcdefghij"),
        ] {
            assert_eq!(masked(line), line.replace(credential, "***"));
        }
    }

    #[test]
    fn what_only_looks_like_a_credential_is_kept() {
        for error in [
            "failed to get token: connection refused",
            "open /run/secrets/db-password: permission denied",
            r#"failed to mkdir "/etc/passwd": mkdir ./passwd: read-only file system"#,
            "Failed to refresh the Token: StatusCode=401.",
            r#"[{"key":"zone","operator":"In","values":["a"]}]"#,
            r#"segments:<key:"topology.k8s.io/zone" value:"us-east-1a" >"#,
            "Access denied for user 'root'@'localhost' (using password: NO)",
        ] {
            assert_eq!(masked(error), error);
        }
    }
}
