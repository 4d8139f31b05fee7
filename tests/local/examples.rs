//! The example cases and the generated reason page. `docs/development.md` has the format of a case.

use std::{
    env, fs,
    num::NonZero,
    path::{Path, PathBuf},
    process::{Command, Output, Stdio},
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use fancy_regex::Regex;
use serde::Deserialize;
use serde_json::Value;
use volfit::output::reference_page;
use walkdir::WalkDir;

fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// One value, or a list of which any will do.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum AnyOf<T> {
    Several(Vec<T>),
    One(T),
}

impl<T> AnyOf<T> {
    fn options(&self) -> &[T] {
        match self {
            Self::Several(options) => options,
            Self::One(only) => std::slice::from_ref(only),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Expect {
    run: Option<Vec<String>>,
    exit: Option<AnyOf<i32>>,
    explain: Option<String>,
    namespace: Option<String>,
    verdict: Option<AnyOf<String>>,
    reasons: Option<Vec<String>>,
    mentions: Vec<AnyOf<String>>,
    avoids: Vec<String>,
    never_runs: Vec<String>,
    healthy: bool,
}

/// What is wrong with a case.
type Checked<T = ()> = Result<T, String>;

fn require(holds: bool, fault: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(fault()) }
}

/// Letter case and line breaks do not count.
fn plain(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

impl Expect {
    fn allows(&self, verdict: &str) -> bool {
        self.verdict.iter().flat_map(AnyOf::options).any(|it| it == verdict)
    }

    fn check_mentions(&self, text: &str) -> Checked {
        let said = plain(text);
        let is_said = |words: &AnyOf<String>| words.options().iter().any(|it| said.contains(&it.to_lowercase()));
        let missing: Vec<_> = self.mentions.iter().filter(|it| !is_said(it)).map(AnyOf::options).collect();
        require(missing.is_empty(), || format!("does not mention {missing:?}: {text}"))
    }

    fn check_avoids(&self, text: &str) -> Checked {
        let said = plain(text);
        let unwanted: Vec<_> = self.avoids.iter().filter(|it| said.contains(&it.to_lowercase())).collect();
        require(unwanted.is_empty(), || format!("says {unwanted:?}: {text}"))
    }

    fn check_commands(&self, commands: &[&str]) -> Checked {
        self.never_runs.iter().try_for_each(|pattern| {
            let harmful = Regex::new(pattern).map_err(|error| format!("neverRuns {pattern:?}: {error}"))?;
            let offered: Vec<_> = commands.iter().filter(|it| harmful.is_match(it).unwrap()).collect();
            require(offered.is_empty(), || format!("offers {offered:?}"))
        })
    }

    fn check_text(&self, output: &Output) -> Checked {
        let stdout = String::from_utf8_lossy(&output.stdout);
        let text = format!("{stdout}{}", String::from_utf8_lossy(&output.stderr));
        let is_expected = self.exit.iter().flat_map(AnyOf::options).any(|it| Some(*it) == output.status.code());
        require(is_expected, || format!("{}: {text}", output.status))?;
        let offered = stdout.lines().filter(|it| it.trim_start_matches(['#', ' ']).starts_with("kubectl "));
        self.check_commands(&Vec::from_iter(offered.map(str::trim)))?;
        self.check_mentions(&text)?;
        self.check_avoids(&text)
    }

    fn check_answer(&self, answer: &Value) -> Checked {
        let (verdict, results) = (answer["verdict"].as_str().unwrap_or_default(), items(&answer["results"]));
        require(self.allows(verdict), || format!("is {verdict}: {answer:#}"))?;
        if verdict == "fits" {
            return Ok(());
        }
        let leads: Vec<_> = results.iter().filter_map(|it| it["findings"][0]["reason"].as_str()).collect();
        let is_led = |reasons: &Vec<String>| reasons.iter().any(|it| leads.contains(&it.as_str()));
        require(self.reasons.as_ref().is_none_or(is_led), || format!("leads with {leads:?}: {answer:#}"))?;
        let findings = || results.iter().flat_map(|it| items(&it["findings"]));
        let commands: Vec<_> = findings().flat_map(|it| items(&it["commands"])).filter_map(Value::as_str).collect();
        self.check_commands(&commands)?;
        let words = findings().flat_map(|it| [&it["message"], &it["fix"]]).filter_map(Value::as_str);
        let cut = findings().find(|it| it["fix"].as_str().is_some_and(|fix| fix.ends_with("...")));
        require(cut.is_none(), || format!("has a fix that is cut short: {cut:?}"))?;
        let said = Vec::from_iter(words.chain(commands)).join(" ");
        let notes: Vec<_> = results.iter().flat_map(|it| items(&it["notes"])).filter_map(Value::as_str).collect();
        self.check_mentions(&said)?;
        self.check_avoids(&said)?;
        self.check_avoids(&notes.join(" "))
    }
}

/// Runs volfit in a folder, on the `cluster.yaml` that is there.
fn volfit(folder: &Path, args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_volfit"));
    command.current_dir(folder).args(args).args(["--snapshot", "cluster.yaml"]).stdin(Stdio::null()).output().unwrap()
}

fn ask(folder: &Path, args: &[&str]) -> Checked<Value> {
    let output = volfit(folder, &[args, &["-o", "json"]].concat());
    let failure = || format!("{}: {}: {}", args.join(" "), output.status, String::from_utf8_lossy(&output.stderr));
    let answer: Value = serde_json::from_slice(&output.stdout).map_err(|_| failure())?;
    let fails = args[0] == "check" && answer["verdict"] == "unsatisfiable";
    require(output.status.code() == Some(fails.into()), failure).map(|()| answer)
}

/// A snapshot keeps no reference to a Secret, so its answer cannot name the one that a class or a volume does.
fn with_secret_unnamed(answer: &Value, case: &Path) -> Value {
    let cluster = fs::read_to_string(case.join("cluster.yaml")).unwrap();
    let names = Regex::new(r"(?:-secret-name|SecretRef:[\s{]*name): *([\w.-]+)").unwrap();
    let unnamed = names.captures_iter(cluster.as_str()).fold(answer.to_string(), |text, name| {
        text.replace(&format!(r#"Secret \"{}\""#, name.unwrap().get(1).unwrap().as_str()), "the driver's Secret")
    });
    serde_json::from_str(&unnamed).unwrap()
}

fn check_explained(case: &Path, object: &str, expect: &Expect) -> Checked {
    let question = ["explain", object, "-n", expect.namespace.as_deref().unwrap_or("default")];
    let answer = ask(case, &question)?;
    expect.check_answer(&answer)?;
    check_masking(case, &question)?;
    let everything = ask(case, &["explain", "-A"])?;
    let lists_nothing = items(&everything["results"]).is_empty();
    require(lists_nothing || !expect.healthy, || format!("explain -A lists {everything:#}"))?;
    require(!lists_nothing || expect.allows("fits") || expect.allows("risky"), || "explain -A lists nothing".into())?;

    let (copy, snapshot) =
        (tempfile::tempdir().unwrap(), ask(case, &["snapshot", "--with-logs", "--with-usage"])?.to_string());
    require(!snapshot.contains("busybox"), || "an image is in the snapshot".into())?;
    fs::write(copy.path().join("cluster.yaml"), snapshot).unwrap();
    [(&question[..], answer), (&["explain", "-A"], everything)].into_iter().try_for_each(|(question, first)| {
        let (first, second) = (with_secret_unnamed(&first, case), ask(copy.path(), question)?);
        require(first == second, || format!("{} says {first:#}\nand of a snapshot {second:#}", question.join(" ")))
    })
}

/// Ends each status message and Event with a password, as a driver that echoes its options does. Says if there was any.
fn plant_password(value: &mut Value) -> bool {
    let plant = |(key, value): (&String, &mut Value)| match value {
        Value::String(text) if key == "message" || key == "note" => {
            text.push_str(" password=planted");
            true
        }
        _ => plant_password(value),
    };
    match value {
        Value::Object(fields) => fields.iter_mut().map(plant).filter(|it| *it).count() > 0,
        Value::Array(items) => items.iter_mut().map(plant_password).filter(|it| *it).count() > 0,
        _ => false,
    }
}

fn check_masking(case: &Path, question: &[&str]) -> Checked {
    let cluster = fs::read_to_string(case.join("cluster.yaml")).unwrap();
    let mut objects = Value::Array(serde_saphyr::from_multiple(&cluster).map_err(|it| it.to_string())?);
    if !plant_password(&mut objects) {
        return Ok(());
    }
    let copy = tempfile::tempdir().unwrap();
    let documents = Vec::from_iter(items(&objects).iter().map(Value::to_string));
    fs::write(copy.path().join("cluster.yaml"), documents.join("\n")).unwrap();
    [question, &["doctor"]].into_iter().try_for_each(|question| {
        let said = String::from_utf8(volfit(copy.path(), question).stdout).unwrap();
        require(!said.is_empty() && !said.contains("=planted"), || format!("with a password, it says {said:?}"))
    })
}

fn check_case(case: &Path) -> Checked {
    let expect = fs::read_to_string(case.join("expect.yaml")).unwrap();
    let expect: Expect = serde_saphyr::from_str(&expect).map_err(|error| format!("expect.yaml: {error}"))?;
    match (&expect.run, &expect.explain) {
        (Some(args), _) => expect.check_text(&volfit(case, &Vec::from_iter(args.iter().map(String::as_str)))),
        (None, Some(object)) => check_explained(case, object, &expect),
        (None, None) => check_request(case, &expect),
    }
}

fn check_request(case: &Path, expect: &Expect) -> Checked {
    let question = ["check", "-f", "request.yaml"];
    expect.check_answer(&ask(case, &question)?)?;
    if !case.parent().is_some_and(|it| it.ends_with("applies")) {
        return Ok(());
    }
    // These rest on `managedFields`, which a snapshot replaces.
    let copy = tempfile::tempdir().unwrap();
    fs::write(copy.path().join("cluster.yaml"), ask(case, &["snapshot"])?.to_string()).unwrap();
    fs::copy(case.join("request.yaml"), copy.path().join("request.yaml")).unwrap();
    expect.check_answer(&ask(copy.path(), &question)?).map_err(|it| format!("of a snapshot: {it}"))
}

/// Every case, or those whose path has `VOLFIT_CASE` in it.
fn cases() -> Vec<PathBuf> {
    let (tests, wanted) = (repository("tests"), env::var("VOLFIT_CASE").unwrap_or_default());
    let files = ["cases", "examples"].into_iter().flat_map(|it| WalkDir::new(tests.join(it))).map(Result::unwrap);
    let folders = files.filter(|it| it.file_name() == "expect.yaml").map(|it| it.path().parent().unwrap().to_owned());
    folders.filter(|it| it.strip_prefix(&tests).unwrap().to_string_lossy().contains(&wanted)).collect()
}

#[test]
fn every_case_gets_its_expected_answer() {
    let (cases, next) = (cases(), AtomicUsize::new(0));
    assert!(!cases.is_empty(), "no case was found; is VOLFIT_CASE right?");
    let work = || {
        let mine = std::iter::from_fn(|| cases.get(next.fetch_add(1, Ordering::Relaxed)));
        Vec::from_iter(mine.filter_map(|case| Some(format!("{}: {}", case.display(), check_case(case).err()?))))
    };
    let mut faults: Vec<String> = thread::scope(|scope| {
        let threads = thread::available_parallelism().map_or(1, NonZero::get);
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|it| it.join().unwrap()).collect()
    });
    faults.sort();
    assert!(faults.is_empty(), "{}\n\n{} of {} cases are wrong", faults.join("\n\n"), faults.len(), cases.len());
}

#[test]
fn the_reason_page_is_current() {
    let page = fs::read_to_string(repository("docs/reasons.md")).unwrap();
    assert!(page == reference_page(&volfit::checks::REASONS), "run: volfit reasons --markdown > docs/reasons.md");
}
