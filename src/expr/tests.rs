use super::*;
use crate::archive::{Limits, Source as Input};
use crate::cancel::Cancel;
use crate::index::Cluster;
use crate::ingest::{Ingest, ingest};
use crate::logs::PatternSet;

const PODS: &str = "apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    labels:
      app: cart
    name: cart-1
    namespace: shop
  spec:
    nodeName: worker-0
kind: PodList
metadata: {}
";

fn cluster() -> Cluster {
    cluster_of("namespaces/shop/core/pods.yaml", PODS)
}

fn cluster_of(path: &str, text: &str) -> Cluster {
    let files = vec![(path.to_owned(), text.into())];
    let (patterns, limits, cancel) = (&PatternSet::new(Vec::new()).unwrap(), &Limits::default(), &Cancel::default());
    let how = Ingest {
        window: Default::default(),
        patterns,
        tables: crate::kb::bundled_tables(),
        limits,
        cancel,
        threads: 1,
        progress: None,
        tap: None,
    };
    ingest(&Input::Memory { name: "test".into(), files }, &how).unwrap().clusters.remove(0)
}

fn answer(source: &str) -> String {
    answer_in(&cluster(), source)
}

fn answer_in(cluster: &Cluster, source: &str) -> String {
    let world = World::new(cluster);
    let expression = Expression::compile(source, &Names::default(), &Library::default()).unwrap();
    match expression.evaluate(&Context::new(&world), &Value::Null, &[]) {
        Ok(value) => value.to_string(),
        Err(Halt::Unknown(need)) => format!("unknown: {}", need.missing),
        Err(Halt::Error(_)) => "error".into(),
        Err(Halt::OutOfSteps) => "out of steps".into(),
    }
}

#[test]
fn standard_expressions_agree_with_the_cel_crate() {
    for source in [
        "1 + 2 * 3 == 7 && 7 / 2 == 3 && 7 % 2 == 1 && -(1) < 0",
        "1.5 > 1 && 'a' < 'b' && !(2 <= 1)",
        "[1, 2, 3].exists(x, x > 2) && ![1, 2].all(x, x > 1) && [1, 2].exists_one(x, x == 2)",
        "[1, 2, 3].filter(x, x != 2).map(x, x * 2) == [2, 6]",
        "[[1], [2]].exists(x, x.exists(y, y == 2 && x[0] == y))",
        "'b' in {'a': 1, 'b': 2} && 3 in [1, 2]",
        "{'a': {'b': 1}} == {'a': {'b': 2}}",
        "has({'a': 1}.a) && !has({'a': 1}.b)",
        "size('héé' + 'x') == 4 || size([1] + [2]) == 2",
        "'abc'.contains('b') && 'abc'.startsWith('a') && 'abc'.endsWith('b')",
        "(1 / 0 == 1 || true) && !(1 / 0 == 1 && false)",
        "1 / 0 == 1 || false",
        "9223372036854775807 + 1 > 0",
        "(int('12') > 3 ? string(1) : 'no') == '1'",
    ] {
        let expected = match cel::Program::compile(source).unwrap().execute(&cel::Context::default()) {
            Ok(cel::Value::Bool(flag)) => flag.to_string(),
            Ok(other) => panic!("{source} gives {other:?}"),
            Err(_) => "error".into(),
        };
        assert_eq!(answer(source), expected, "{source}");
    }
}

#[test]
fn absence_needs_a_whole_listing() {
    assert_eq!(answer("lookup('Pod', 'shop', 'cart-2') == null"), "true");
    assert_eq!(answer("lookup('Pod', 'bank', 'cart-2') == null"), "unknown: pods in namespace bank");
    assert_eq!(answer("lookup('Pod', 'bank', 'x').?spec.orValue(1) == 1"), "unknown: pods in namespace bank");
    assert_eq!(answer("lookup('Pod', 'bank', 'x') == null && false"), "false");
}

#[test]
fn a_partial_listing_can_prove_presence_only() {
    assert_eq!(answer("list('Pod').exists(p, p.name == 'cart-1')"), "true");
    assert_eq!(answer("list('Pod').exists(p, p.name == 'cart-2')"), "unknown: pods in some namespaces");
    assert_eq!(answer("size(list('Pod').filter(p, false))"), "unknown: pods in some namespaces");
}

#[test]
fn joins_find_objects_by_label_and_field() {
    assert_eq!(answer("selected('Pod', 'shop', {'app': 'cart'})"), "Pod shop/cart-1");
    let selector = "{'matchExpressions': [{'key': 'app', 'operator': 'NotIn', 'values': ['cart']}]}";
    assert_eq!(answer(&format!("size(selected('Pod', 'shop', {selector}))")), "0");
    assert_eq!(answer("listWhere('Pod', 'spec.nodeName', 'worker-0').first().namespace"), "shop");
}

#[test]
fn a_runaway_expression_is_stopped() {
    let nested = (0..9).fold("false".to_owned(), |body, _| format!("[0,1,2,3,4,5,6,7,8,9].exists(x, {body})"));
    assert_eq!(answer(&format!("{nested} || true")), "out of steps");
}

#[test]
fn slips_are_caught_when_compiling() {
    let message = |source| Expression::compile(source, &Names::default(), &Library::default()).err().unwrap().message;
    assert_eq!(
        message("false && self.name.startWith('a')"),
        "unknown function `startWith`; did you mean `startsWith`?"
    );
    assert_eq!(message("slef.name"), "unknown variable `slef`; did you mean `self`?");
    assert!(message("duration('5 minutes')").contains("is not a duration"));
}

#[test]
fn values_cannot_break_out_of_a_command() {
    let cluster = cluster();
    let command = |source, value: &str| {
        let template = Template::compile(source, &Names::default(), &Library::default()).unwrap();
        template.command(&Context::new(&World::new(&cluster)), &value.into(), &[]).unwrap().text
    };
    assert_eq!(command("oc get {{ self }}", "a; b"), "oc get 'a; b'");
    assert_eq!(command("oc get {{ self }}", "--all"), "oc get NAME");
    assert_eq!(command("oc -p '{\"a\":\"{{ self }}\"}'", "x'y"), r#"oc -p '{"a":"x'\''y"}'"#);
    assert_eq!(command("sh -c \"cat {{ self }}\"", "$(x)"), "sh -c \"cat \"'$(x)'\"\"");
}

const PLACES: &str = "apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Node, metadata: {name: free, labels: {disk: ssd}}, status: {allocatable: {cpu: '2', pods: '9'}}}
- {apiVersion: v1, kind: Node, metadata: {name: other}, status: {allocatable: {cpu: '2', pods: '9'}}}
- {apiVersion: v1, kind: Node, metadata: {name: cordoned, labels: {disk: ssd}}, spec: {unschedulable: true}, status: {allocatable: {cpu: '2', pods: '9'}}}
- {apiVersion: v1, kind: Node, metadata: {name: full, labels: {disk: ssd}}, status: {allocatable: {cpu: '2', pods: '9'}}}
- apiVersion: v1
  kind: Node
  metadata: {name: tainted, labels: {disk: ssd}}
  spec: {taints: [{key: gpu, effect: NoSchedule}]}
  status: {allocatable: {cpu: '2', pods: '9'}}
- apiVersion: v1
  kind: Pod
  metadata: {name: old, namespace: shop, deletionTimestamp: '2024-05-01T10:00:00Z'}
  spec: {nodeName: full, containers: [{name: app, resources: {requests: {cpu: 1500m}}}]}
  status: {phase: Running}
- {apiVersion: v1, kind: Pod, metadata: {name: new, namespace: shop}, spec: {nodeSelector: {disk: ssd}, containers: [{name: app, resources: {requests: {cpu: '1'}}}]}}
";

#[test]
fn a_pod_fits_more_nodes_once_pods_have_gone_and_nodes_reopened() {
    let cluster = cluster_of("all.yaml", PLACES);
    let ask = |source: &str| answer_in(&cluster, &source.replace("POD", "ref('Pod', 'shop', 'new')"));
    let nodes = |when: &str| ask(&format!("nodesFor(POD, '{when}').map(n, n.name)"));
    assert_eq!(["now", "terminated", "reopened"].map(nodes), ["free", "free, full", "cordoned, free, full"]);
    let reasons = |node: &str| ask(&format!("fit(POD, ref('Node', '', '{node}'), 'now').reasons"));
    assert_eq!(reasons("other"), "its label disk does not fit the pod's selector");
    assert_eq!(reasons("tainted"), "the pod does not tolerate its taint gpu");
    assert_eq!(reasons("full"), "it has too little cpu left");
    assert_eq!(nodes("later"), "error");
}
