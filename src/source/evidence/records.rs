//! The Events, workloads and finished pods that the view does not hold, read only for what looks stuck.
//!
//! A cluster can have any number of Events, so they are never listed whole or watched. Each read is about one
//! object, a few reads are made in a round, and what no suspect needs any more is dropped.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::{Duration, Instant},
};

use crate::{
    cluster::{Answer, Cluster, Question},
    model::{Kind, Object},
    source::live::{Api, ReadError},
};

const READS_PER_ROUND: usize = 10;
/// A round starts no read after this long. The API server searches a namespace's Events for each one.
const ROUND: Duration = Duration::from_millis(250);
/// Past this many questions, the later ones wait until some of the earlier are no longer asked.
const MAX_QUESTIONS: usize = 1000;
const ASK_AGAIN_IF_FORBIDDEN: Duration = Duration::from_secs(300);

/// How long it must have been asked before the first read, and how long an answer lasts. `None` if `serve` never asks it.
fn timing(question: &Question) -> Option<(Duration, Duration)> {
    let (first, again) = match question {
        Question::Refusals => (0, 60),
        Question::Workload(_) => (0, 30),
        // Most pods and claims are on their way within this time, and cost no read.
        Question::EventsAbout(_) => (10, 20),
        Question::SucceededPodsIn(_) => (5, 60),
        Question::Leases(_) | Question::DriverWorkloads(Some(_)) => (10, 20),
        // A managed cloud's controller has no pods, so this is asked for as long as any claim waits.
        Question::DriverWorkloads(None) => (10, 120),
        Question::Log(_) | Question::UsageOn(_) => return None,
    };
    Some((Duration::from_secs(first), Duration::from_secs(again)))
}

struct Entry {
    due: Instant,
    lasts: Duration,
    /// `None` until it has been read.
    objects: Option<Vec<Object>>,
}

#[derive(Default)]
pub(crate) struct Records {
    answers: BTreeMap<Question, Entry>,
    /// When each kind was last refused.
    forbidden: BTreeMap<Kind, Instant>,
    pub cluster: Arc<Cluster>,
    pub answered: BTreeMap<Question, Answer>,
}

impl Records {
    /// Whether it is a question that `serve` asks, and has no answer to yet.
    pub fn awaits(&self, question: &Question) -> bool {
        timing(question).is_some() && !self.answered.contains_key(question)
    }

    /// Takes all that is worth knowing now, the most urgent first, and makes the reads that are due.
    pub async fn update(&mut self, api: &Api, questions: Vec<Question>) {
        let (began, before) = (Instant::now(), self.answers.len());
        let wanted: BTreeSet<&Question> = questions.iter().collect();
        self.answers.retain(|question, _| wanted.contains(question));
        self.answered.retain(|question, _| wanted.contains(question));
        let mut has_changed = self.answers.len() < before;
        for (question, (first, lasts)) in questions.iter().filter_map(|it| Some((it, timing(it)?))) {
            if self.answers.len() < MAX_QUESTIONS && !self.answers.contains_key(question) {
                self.answers.insert(question.clone(), Entry { due: began + first, lasts, objects: None });
            }
        }
        let mut due: Vec<_> = self.answers.iter_mut().filter(|(_, answer)| answer.due <= began).collect();
        due.sort_by_key(|(_, answer)| (answer.objects.is_some(), answer.due));
        let mut reads = 0;
        for (question, answer) in due {
            if self.forbidden.get(&question.kind()).is_some_and(|at| at.elapsed() < ASK_AGAIN_IF_FORBIDDEN) {
                continue;
            }
            if reads == READS_PER_ROUND || began.elapsed() > ROUND {
                break;
            }
            (reads, answer.due) = (reads + 1, Instant::now() + answer.lasts);
            match super::answer(api, question).await {
                Ok((how_far, objects)) => {
                    has_changed |= answer.objects.replace(objects) != answer.objects;
                    self.answered.insert(question.clone(), how_far);
                }
                Err(error @ ReadError::Forbidden { .. }) => {
                    if self.forbidden.insert(question.kind(), Instant::now()).is_none() {
                        tracing::warn!("{error}; what only they would show gets no Event");
                    }
                }
                Err(error) => tracing::warn!("{error}"),
            }
        }
        if has_changed {
            let mut cluster = Cluster::default();
            for object in self.answers.values().flat_map(|answer| &answer.objects).flatten() {
                cluster.apply(object.clone());
            }
            self.cluster = Arc::new(cluster);
        }
    }
}
