//! Drivers and programs echo their command lines, addresses and requests, with the credentials in them.

use std::{ops::Range, sync::LazyLock};

use regex::bytes::{Captures, Regex, RegexBuilder};

/// How the name of a credential ends. CIFS has `password2`, and iSCSI `password_in`.
const NAME: &str = "(?:pass(?:word|wd|phrase)?(?:2|_in)?|secret|token|key)";
/// Quotes, with a logger's escapes.
const QUOTES: [char; 3] = ['"', '\'', '\\'];

/// Whether the text that follows a match begins with a credential.
type Test = fn(&Captures, &str) -> bool;

/// The first group of each is a credential.
static SHAPES: LazyLock<[Regex; 5]> = LazyLock::new(|| {
    [
        r"(?s)PRIVATE KEY-----(.+?)(?:-----END[ A-Z]*-----|$)",
        // A JWT, and the tokens of Google, Vault, GitHub, Slack and NVMe.
        r"\b((?:eyJ|ya29\.|hvs\.|ghp_|xoxb-|DHHC-1:\d\d:)[\w.+/=-]{11,}:?)",
        // The keys of AWS, Ceph and Azure Storage.
        r"\b(A[KS]IA[A-Z\d]{12,}|AQ[\w+/]{36}==|[\w+/]{86}==)",
        // An address of Go's MySQL driver.
        r#"\w:([^\s"]+)@(?:tcp|unix)\("#,
        // A mount option with spaces in it, up to the next option.
        r"(?i),pass(?:word)?=([^,=:\n]+),\w+=",
    ]
    .map(compiled)
});

/// What leads up to a credential.
static LEADS: LazyLock<[(Regex, Test); 7]> = LazyLock::new(|| {
    let leads: [(String, Test); 7] = [
        (format!("(?:{NAME}|sig|signature|; ?pwd)="), |_, _| true),
        (format!(r#"([^\s:,{{}}\[\]]*(?:{NAME}|authorization|credentials)[\\"']*)(?::\s*| =>? )[\[{{]?"#), is_field),
        // The API server echoes a refused pod template, with each variable as a name and then a value.
        (format!(r#"{NAME}[^\s:,]*[\s,]+[\\"']*value[\\"']*:\s*"#), |_, _| true),
        (format!(r#"(?:--[\w-]*{NAME}|\bbearer)(?:[\\"']*,\s*|\s+)"#), |_, rest| is_argument(first_word(rest))),
        // Not as in "basic authentication failed".
        (r"\bbasic\s+".into(), |_, rest| {
            is_argument(first_word(rest)) && !first_word(rest).bytes().skip(1).all(|it| it.is_ascii_lowercase())
        }),
        (r"\b(?:password|identified (?:with \w+ )?by) ".into(), |_, rest| rest.starts_with('\'')),
        (COMMANDS.join("|"), |_, _| true),
    ];
    leads.map(|(pattern, test)| (compiled(&format!("(?i){pattern}")), test))
});

const COMMANDS: [&str; 4] = [
    r#"auth\.password(?:_in)?[\\"',\s]+(?:-v|--value)(?:=|[\\"']*,\s*|\s+)"#,
    r"\b(?:mysql|mariadb)[\w-]* (?:\S+ ){0,8}?(?-i:-p)",
    r"\bredis-cli (?:\S+ ){0,8}?-a ",
    r"\bcurl (?:\S+ ){0,8}?(?:-u|--user) ",
];

/// The text as it is, but for `***` in the place of each credential.
pub(crate) fn masked(text: &str) -> String {
    static LOGIN: LazyLock<Regex> = LazyLock::new(|| compiled(r#"://((?:[^\s,]|,[^\s"\\])*)@"#));
    let by_shape = |text: String, shape: &Regex| {
        let found = shape.captures_iter(text.as_bytes()).filter_map(|it| Some(it.get(1)?.range()));
        without(&text, found)
    };
    let text = SHAPES.iter().fold(text.into(), by_shape);
    let text = LEADS.iter().fold(text, |text, (lead, test)| without(&text, values_after(lead, *test, &text)));
    // Last, as an option in a URL's query may have an @ too.
    by_shape(text, &LOGIN)
}

/// Every pattern starts and ends its groups at ASCII characters, so their offsets hold for the text.
fn compiled(pattern: &str) -> Regex {
    RegexBuilder::new(pattern).unicode(false).build().expect("the tests compile every pattern")
}

fn without(text: &str, credentials: impl Iterator<Item = Range<usize>>) -> String {
    let (mut shown, mut from) = (String::new(), 0);
    for credential in credentials.filter(|it| !it.is_empty()) {
        shown.extend([&text[from..credential.start], "***"]);
        from = credential.end;
    }
    shown + &text[from..]
}

fn values_after(lead: &Regex, test: Test, text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let found = lead.captures_at(text.as_bytes(), from)?;
        let start = found.get_match().end();
        let value = if test(&found, &text[start..]) { first_value(&text[start..]) } else { 0..0 };
        from = start + value.end;
        Some(start + value.start..from)
    })
}

/// What is within quotes, or else all up to a space or the next option.
fn first_value(text: &str) -> Range<usize> {
    static END: LazyLock<Regex> = LazyLock::new(|| compiled(r#"\s|[,&;][\\"']*[\w.-]+[\\"']*[:=]"#));
    let escapes = text.len() - text.trim_start_matches('\\').len();
    if !text[escapes..].starts_with(['"', '\'']) {
        let end = END.find(text.as_bytes()).map_or(text.len(), |it| it.start());
        return 0..text[..end].trim_end_matches(|it| QUOTES.contains(&it) || ",:;)]}".contains(it)).len();
    }
    let (quote, rest) = text.split_at(escapes + 1);
    // A quote within the value is escaped or doubled, or was before the text was made plain.
    let closes = |at: usize| {
        let after = rest[at..].strip_prefix(quote).filter(|_| !rest[..at].ends_with('\\'));
        after.is_some_and(|it| !it.starts_with(quote) && !it.starts_with(char::is_alphanumeric))
    };
    let end = rest.char_indices().find(|(at, letter)| *letter == '\n' || closes(*at)).map(|(at, _)| at);
    quote.len()..quote.len() + end.unwrap_or(rest.len())
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| it.is_whitespace() || ":,{}[]".contains(it)).map(|it| it.trim_matches(QUOTES))
}

fn first_word(text: &str) -> &str {
    words(text).next().unwrap_or_default()
}

/// Not a path, the next flag, or a short word of a sentence about the flag. Base64 can begin like either, but has capitals.
fn is_argument(word: &str) -> bool {
    word.len() >= 6 && (!word.starts_with(['/', '-']) || word.contains(char::is_uppercase))
}

/// Whether `name: value`, as JSON, YAML or Go prints it, gives a credential.
fn is_field(found: &Captures, rest: &str) -> bool {
    // The fields that follow `key` in a selector, a taint, a toleration or a topology segment.
    const AFTER_LABEL_KEY: [&str; 4] = ["operator", "value", "values", "effect"];
    let (written, value) = (String::from_utf8_lossy(&found[1]).to_ascii_lowercase(), first_word(rest));
    let next = words(rest).skip(1).find(|it| !it.is_empty()).unwrap_or_default();
    let is_option = value.trim_end_matches('=').contains('=');
    let looks_random = value.len() >= 12 && value.contains(|it: char| it.is_ascii_digit()) && !is_option;
    match written.trim_start_matches('<').trim_matches(QUOTES) {
        "key" if AFTER_LABEL_KEY.iter().any(|it| it.eq_ignore_ascii_case(next)) => false,
        path if path.trim_start_matches('.').starts_with('/') => false,
        // MySQL's "(using password: NO)" tells a probe from a wrong password.
        _ if value.starts_with("YES)") || value.starts_with("NO)") => false,
        // In "failed to get token: connection refused", what follows the colon is no credential.
        name => written.ends_with(QUOTES) || name.contains("passw") || name.ends_with("phrase") || looks_random,
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::*;

    #[test]
    fn credentials_in_options_and_addresses_are_masked() {
        for (text, shown) in [
            (
                "mount -o user=a,password=p=1,uid=1 --secret-key=k: no",
                "mount -o user=a,password=***,uid=1 --secret-key=***: no",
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

    /// What stands between `<<` and `>>` is the credential.
    fn assert_masked(lines: &[&str]) {
        let leaks = lines.iter().filter_map(|line| {
            let (before, rest) = line.split_once("<<").unwrap();
            let (credential, after) = rest.split_once(">>").unwrap();
            let (shown, wanted) = (masked(&[before, credential, after].concat()), format!("{before}***{after}"));
            (shown != wanted || masked(&wanted) != wanted).then_some(shown)
        });
        assert_eq!(Vec::from_iter(leaks), [""; 0]);
    }

    #[test]
    fn a_credential_is_masked_to_its_end() {
        assert_masked(&[
            r#"password="<<correct horse>>" failed"#,
            "password='<<correct, horse>>' failed",
            r#"{"password":"<<correct: horse, {é}>>","user":"a"}"#,
            r#"{"password":"<<a\"b c>>","user":"a"}"#,
            r#"{"password":"<<a"b c>>","user":"a"}"#,
            r#"err="{\"password\":\"<<correct horse>>\"}" failed"#,
            r#"{Name:"DB_PASSWORD", Value:"<<correct horse>>"}"#,
            "password=\"<<cut short here>>\nfailed",
            "-o username=a,password=<<correct horse battery>>,domain=b failed",
            "-o password=<<a&b,,c;d>>,uid=1 failed",
            "password: <<a:b[c>> failed",
            "smb://<<office/a:b>>@files failed",
            "postgres://<<a:b,c&d>>@db/shop failed",
        ]);
    }

    #[test]
    fn credentials_are_masked_in_commands_and_settings() {
        assert_masked(&[
            "iscsiadm -m node -n node.session.auth.password -v <<hunter22>> failed",
            r#"["--name", "node.session.auth.password_in", "--value", "<<hunter22>>"] failed"#,
            "node.session.auth.password = <<hunter22>>",
            "aws_secret_access_key = <<hunter22hunter22>>",
            "-o password2=<<hunter22>>,uid=1",
            "passphrase=<<hunter22>> failed",
            "Server=db;Pwd=<<hunter22>>;Uid=a",
            "juicefs format --secret-key <<minioadmin>> failed",
            "juicefs format --secret-key <</aB3+aB3/aB3>> failed",
            r#"["--password","<<correct horse>>"] failed"#,
            "root:<<hunter@22>>@tcp(db:3306)/shop",
            "+ mysqladmin -uroot -p<<hunter22>> ping",
            "+ redis-cli -h db -a <<hunter22>> ping",
            "+ curl -s -u <<a:hunter22>> db",
            "STATEMENT: ALTER ROLE a PASSWORD '<<it''s mine>>';",
            "CREATE USER a IDENTIFIED BY '<<hunter22>>' failed",
            "Authorization: Basic <<YTpodW50ZXIyMg==>>",
        ]);
    }

    #[test]
    fn a_credential_with_a_shape_of_its_own_needs_no_name() {
        assert_masked(&[
            &format!("rbd: cannot use <<AQ{}==>>: denied", "aB3+".repeat(9)),
            &format!("account a (<<{}aB==>>) is refused", "aB3/".repeat(21)),
            &format!("sent (<<ya29.{}>>)", "aB3_".repeat(9)),
            "nvme connect -S <<DHHC-1:00:aB3+aB3+aB3+aB3+:>> failed",
            "bad -----BEGIN RSA PRIVATE KEY-----<<\naB3+\naB3+\n>>-----END RSA PRIVATE KEY----- failed",
            "bad -----BEGIN PRIVATE KEY-----<< aB3+ aB3+>>",
        ]);
    }

    #[test]
    fn only_a_name_or_a_shape_masks_anything_and_no_letter_is_split() {
        let marks = ["=", ":", " ", ",", "\"", "'", "\\", "\n", "é", "\u{2003}", "a1", ";", "[", "--"];
        let names =
            ["password", "key", "value", "basic", "://", "@", "@tcp(", "mysql ", "-p", "PRIVATE KEY-----", "eyJ"];
        let mut random = StdRng::seed_from_u64(1);
        let mut text = |parts: &[&str]| String::from_iter((0..14).map(|_| *parts.choose(&mut random).unwrap()));
        for _ in 0..2000 {
            let (innocent, any) = (text(&marks), text(&[&marks[..], &names].concat()));
            assert_eq!(masked(&innocent), innocent);
            assert!(!masked(&format!("{any}\npassword=hunter22")).contains("hunter22"), "{any:?}");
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
            "basic authentication failed in ASIA-SOUTHEAST1-A",
            r#"failed to find secret: "db" not found"#,
            "open --key /etc/tls/tls.key: no such file, and --token is unset",
            r#"{"url":"https://db/shop","user":"a@example.com"}"#,
            "chown mysql /data && mkdir -p /data/db failed",
            "Access denied for user 'root'@'localhost' (using password: NO)",
        ] {
            assert_eq!(masked(error), error);
        }
    }
}
