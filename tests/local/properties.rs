//! Seeded properties of quantities, selectors and the view.

use std::collections::BTreeMap;

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use serde_json::Value;
use volfit::{
    cluster::Cluster,
    engine::{Context, Settings},
    finding::Renderer,
    judge::Verb,
    model::{DataSource, Key, Kind, LabelSelector, NodeSelector, Object, Operator, Quantity, Requirement, Subject},
};

use crate::build::*;

fn exact(text: &str) -> i128 {
    text.parse::<Quantity>().unwrap().exact()
}

#[test]
fn quantities_follow_kubernetes() {
    let equal = [
        ("1Gi", "1024Mi"),
        ("1.5Gi", "1536Mi"),
        ("1E", "1e18"),
        ("1E3", "1k"),
        (".5", "500m"),
        ("1.", "+1"),
        ("Gi", "0"),
        ("0.1n", "1n"),
        ("9Ei", "8Ei"),
    ];
    equal.iter().for_each(|(a, b)| assert_eq!(exact(a), exact(b), "{a} {b}"));
    let ascending = ["-1", "1e-999999", "100m", "1G", "1Gi", "8Ei", "10E", "1e999999"].map(exact);
    assert!(ascending.is_sorted_by(|a, b| a < b));
    assert_eq!("100m".parse::<Quantity>().unwrap().bytes(), 1);
    for text in ["", "1K", "1GB", "1gi", "1 Gi", "1e1.5", "1e", "1.2.3", "--1", &"9".repeat(200)] {
        assert!(text.parse::<Quantity>().is_err(), "{text}");
    }
}

fn requirement() -> impl Strategy<Value = Requirement> {
    use Operator::*;
    (
        select(&["rank", "zone", "absent"][..]),
        select(&[In, NotIn, Exists, DoesNotExist, Gt, Lt][..]),
        vec(select(&["1", "2", "3", "x"][..]), 0..3),
    )
        .prop_map(|(key, operator, values)| Requirement {
            key: key.into(),
            operator,
            values: values.into_iter().map(Into::into).collect(),
        })
}

/// Variant `which` of one of a few objects, so that changes keep landing on the same ones.
fn variant(kind: u8, id: u8, which: u8) -> Value {
    let (host, other) = (format!("n{id}"), format!("n{}", which % 3));
    let held = format!("c{}", which % 3);
    match kind {
        0 if which == 0 => tainted(&host, "dedicated"),
        0 => node(&host, &format!("zone: '{}', rank: '{which}'", which % 2)),
        1 => volume_on(&other, &format!("v{id}"), &format!("{}Gi", 1 + which / 3)),
        2 if which < 3 => disk(&format!("v{id}")).spec(&format!("claimRef: {{namespace: default, name: {held}}}")),
        2 => volume(&format!("v{id}"), "local", "2Gi").spec(&format!("nodeAffinity: {{required: {{{}}}}}", terms("zone", &format!("'{}'", which % 2)))),
        3 => claim(&format!("c{id}"), if which < 3 { "local" } else { "fast" }, &format!("{}Gi", 1 + which % 2)),
        4 => running(&format!("p{id}"), &other, &[&format!("c{}", which / 2)]).spec("overhead: {ephemeral-storage: 4Gi}"),
        5 => driver_on(&host, which.into()),
        6 => attachment(&format!("v{}", which / 2), &other, "attached: true").meta(&format!("name: a{id}")),
        7 => object("snapshot.storage.k8s.io/v1", "VolumeSnapshot", &format!("s{id}"))
            .spec(&format!("source: {{persistentVolumeClaimName: {held}}}")),
        8 => claim(&format!("c{id}"), "fast", "1Gi")
            .spec(&format!("dataSource: {{kind: PersistentVolumeClaim, name: {held}}}"))
            .with(if which < 4 { "status: {phase: Pending}" } else { "status: {phase: Lost}" }),
        _ => storage("CSIStorageCapacity", &format!("k{id}"))
            .with(&format!("storageClassName: fast, capacity: {which}Gi, nodeTopology: {{matchLabels: {{kubernetes.io/hostname: {other}}}}}")),
    }
}

/// All that the rules can tell about a view, in a form that does not depend on which slot a node has.
fn observe(cluster: &Cluster) -> Vec<String> {
    let settings = Settings::default();
    let mut seen: Vec<String> = Kind::watched().map(|kind| cluster.count(kind).to_string()).collect();
    let hungry = pod("app", &[]).spec("overhead: {ephemeral-storage: 4Gi}");
    for object in
        parse(&[pod("app", &["c0"]), pod("app", &["c1"]), pod("app", &["c1", "c2"]), selecting("zone: '1'"), hungry])
    {
        let Object::Pod(pod) = &object else { unreachable!() };
        let (judge, subject) = (Context::new(cluster, &settings), Subject::new(Kind::Pod, &pod.key));
        seen.push(volfit::judge::judge_pod(judge, pod).verdict().name().into());
        volfit::judge::with_node_filter(judge, pod, Verb::Filter, &[], |filter| {
            let failures =
                ["n0", "n1", "n2"].map(|name| cluster.nodes.id_of(name).map(|node_id| filter.first_failure(node_id)));
            let phrase =
                |at: usize| filter.rules().nth(at).unwrap().filter_reason(Renderer::new(&subject, Default::default()));
            seen.push(format!("{:?}", failures.map(|node| node.map(|failure| failure.map(phrase)))));
        });
    }
    for source in ["c0", "c1", "c2"].map(|name| Key::new("default", name)) {
        let snapshots = cluster.snapshots_taken_of(&source).iter().map(|it| &it.key);
        let clones = cluster.pending_copies(&source.namespace, DataSource::Claim(source.name.clone()));
        seen.push(format!("{:?}", Vec::from_iter(snapshots.chain(clones.iter().map(|it| &it.key)))));
    }
    for (class, volumes) in cluster.volumes_by_class() {
        let served = cluster.nodes.all().iter().filter(|node| !volumes.groups_at(*node).is_empty());
        seen.push(format!("{class} {} {}", volumes.total(), served.count()));
    }
    seen.extend(
        ["n0", "n1", "n2"]
            .map(|name| format!("{:?}", cluster.nodes.id_of(name).and_then(|node_id| cluster.room(node_id)))),
    );
    seen
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_quantity_is_its_number_times_its_unit(thousandths in 0i128..8_000_000, unit in 0usize..5) {
        let number = format!("{}.{:03}", thousandths / 1000, thousandths % 1000);
        prop_assert_eq!(exact(&format!("{number}{}", ["", "Ki", "Mi", "Gi", "Ti"][unit])), (thousandths * 1_000_000) << (10 * unit));
        prop_assert_eq!(exact(&format!("{number}{}", ["", "k", "M", "G", "T"][unit])), exact(&format!("{number}e{}", 3 * unit)));
    }

    #[test]
    fn bytes_are_written_as_a_quantity_that_reads_back(mantissa in 0i64..100_000, shift in 0u32..45) {
        let bytes = mantissa << shift;
        prop_assert_eq!(Quantity::of_bytes(bytes).to_string().parse::<Quantity>().unwrap().bytes(), bytes);
    }

    #[test]
    fn a_selector_reads_back_from_its_words(requirements in vec(requirement().prop_filter("malformed", Requirement::is_well_formed), 0..4)) {
        let text = requirements.iter().map(ToString::to_string).collect::<Vec<_>>().join(",");
        prop_assert_eq!(text.parse(), Ok(LabelSelector(requirements)));
    }

    #[test]
    fn the_node_index_agrees_with_matching_each_node(terms in vec(vec(requirement(), 0..3), 0..3)) {
        let labels = ["", "rank: '1'", "rank: '2', zone: x", "rank: x, zone: x", "rank: '3', zone: '1'"];
        let view = cluster(&labels.iter().enumerate().map(|(at, labels)| node(&format!("n{at}"), labels)).collect::<Vec<_>>());
        let selector = NodeSelector(terms.into_iter().flat_map(|term| NodeSelector::all_of(term).0).collect());
        let one_by_one = view.nodes.all().iter().filter(|node_id| selector.matches_labels(&view.nodes.at(*node_id).unwrap().labels));
        prop_assert_eq!(view.nodes.selected_by(&selector).iter().collect::<Vec<_>>(), one_by_one.collect::<Vec<_>>());
    }

    #[test]
    fn the_view_after_any_changes_equals_a_fresh_load(changes in vec((0u8..10, 0u8..3, 0u8..6, 0u8..8), 0..60)) {
        let base = [local(), class("fast", DRIVER), driver().spec("storageCapacity: true")];
        let (mut changed, mut last) = (cluster(&base), BTreeMap::new());
        for (kind, id, which, action) in changes {
            let object = parse(&[variant(kind, id, which)]).remove(0);
            let (kind, key) = object.id();
            match action {
                0 | 1 => {
                    changed.delete(kind, &key);
                    last.remove(&(kind, key));
                }
                2 => {
                    changed.replace(kind, vec![object.clone()]);
                    last.retain(|(other, _), _| *other != kind);
                    last.insert((kind, key), object);
                }
                _ => {
                    changed.apply(object.clone());
                    last.insert((kind, key), object);
                }
            }
        }
        let mut fresh = cluster(&base);
        last.into_values().rev().for_each(|object| fresh.apply(object));
        prop_assert_eq!(observe(&changed), observe(&fresh));
    }
}
