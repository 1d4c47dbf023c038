use super::*;
use crate::kb::{KnowledgeBase, bundled_tables};
use crate::secrets::edit::apply;

fn known() -> Identifiers {
    let mut known = Identifiers::with(bundled_tables());
    known.add(Role::Node, ["worker-1.corp.test", "ip-10-0-1-2.ec2.internal", "master"]);
    known.add(Role::Domain, ["corp.test"]);
    known.add(Role::Id, ["6f1c2a9e-0b7d-4c55-9a41-1d2e3f4a5b6c"]);
    known.add(Role::Cluster, ["prod-x7k2p"]);
    known.api_groups.extend(["subscriptions.apps.open-cluster-management.io", "tools.corp.test"].map(String::from));
    known.kept.extend(["shop", "cart"].map(String::from));
    known
}

/// As the texts of one report.
fn anonymised(known: &Identifiers, texts: &[&str]) -> (Vec<String>, Mapping) {
    let mut report = Identifiers::default();
    report.add(Role::Text, texts);
    let mut anonymizer = Anonymizer::new(known, &report, Default::default()).unwrap();
    (texts.iter().map(|text| apply(text, &anonymizer.find(text)).into_owned()).collect(), anonymizer.stand_ins.used)
}

#[track_caller]
fn assert_become(cases: &[(&str, &str)]) -> Mapping {
    let (texts, expected): (Vec<_>, Vec<_>) = cases.iter().copied().unzip();
    let (texts, mapping) = anonymised(&known(), &texts);
    assert_eq!(texts, expected);
    mapping
}

#[test]
fn identifiers_get_consistent_stand_ins() {
    let mapping = assert_become(&[
        ("pods/etcd-ip-10-0-1-2.ec2.internal/etcd", "pods/etcd-anon-node-1/etcd"),
        (r"Worker-1 is down\nworker-1.corp.test, not worker-10", r"anon-node-3 is down\nanon-node-3, not worker-10"),
        (
            "https://api.corp.test:6443 registry-corp-test-mg",
            "https://api.anon-domain-1.invalid:6443 registry-anon-domain-1.invalid-mg",
        ),
        ("6f1c2a9e-0b7d-4c55-9a41-1d2e3f4a5b6c prod-x7k2p-a", "00000000-0000-0000-0000-000000000001 anon-name-1-a"),
        (
            "10.9.8.7:443->10.9.8.6. ip-10-9-8-7.gone 10.9.8.7.53",
            "240.0.0.1:443->240.0.0.2. ip-240-0-0-1.gone 240.0.0.1.53",
        ),
        ("dial 4.18.0.1:443", "dial 240.0.0.3:443"),
        ("[fd00:1::5]:80 addr:FD00:1:0::5: refused", "[2001:db8::1]:80 addr:2001:db8::1: refused"),
        ("mac:0A:58:0a:80:00:01 0a-58-0a-80-00-01", "mac:02:00:00:00:00:01 02:00:00:00:00:01"),
        ("api-int.a.b.test:22623 c.apps.a.b.test", "api-int.anon-domain-2.invalid:22623 c.apps.anon-domain-2.invalid"),
        ("oc get widgets.tools.corp.test", "oc get widgets.tools.anon-domain-1.invalid"),
        ("by ops+x@corp.test.", "by anon-user-1@anon.invalid."),
    ]);
    assert_eq!(mapping.0["240.0.0.1"], "10.9.8.7");
}

#[test]
fn an_author_loses_both_names() {
    let (texts, _) = anonymised(&known(), &["openshift.io/build.commit.author: Firstword Lastword <a@corp.test>"]);
    assert!(!texts[0].contains("word"), "{texts:?}");
}

#[test]
fn a_name_that_one_text_gives_away_is_replaced_in_all() {
    let texts = [
        "not api.prod.acmebank.com, account 123456789012, zone Z2GYOLTZHS5VK, Acme Bank's ACMEBANK_URL",
        "valid for *.apps.prod.acmebank.com; arn:aws:iam::123456789012:role/x /hostedzone/Z2GYOLTZHS5VK",
        "aa7652ff-172869.us-east-1.elb.amazonaws.com prod-int-0f3a.elb.us-east-1.amazonaws.com",
    ];
    let (texts, mapping) = anonymised(&known(), &texts);
    let all = texts.join("\n").to_lowercase();
    ["acme", "123456789012", "z2gy", "aa7652ff", "0f3a"].iter().for_each(|name| assert!(!all.contains(name), "{all}"));
    assert!(all.contains("not api.anon-domain-") && all.contains(".us-east-1.elb.amazonaws.com"), "{all}");
    let zone = mapping.0.iter().find(|(_, name)| *name == "Z2GYOLTZHS5VK").unwrap().0;
    assert!(texts[0].contains(&format!("zone {zone},")) && texts[1].ends_with(zone), "{all}");
}

#[test]
fn a_name_is_found_by_its_place_alone() {
    for place in [
        "certificate is valid for a.example.com, §-lb01, not localhost",
        "dial tcp proxy.§.sh:3128",
        "could not connect to §db:5432",
        "pinging container registry mirror.§.museum: timeout",
        r#"failed to pull image "§-registry:5000/app:1""#,
        r#"failed to pull image "§/app:1.2""#,
        "mount.nfs: timed out §nas:/vol/a",
        "iqn.2001-05.com.§:storage",
        "at de.§.pay.Main.run(Main.java:3)",
        "https://sso.corp.local/auth/realms/§/protocol",
        "https%3A%2F%2Fsso.§.com%2Fa",
        "system:admin/api-prod-§-com:6443",
        r#"identity "ldap:§" not found"#,
        r#"groups ["§-admins" "system:authenticated"]"#,
        "uid=1001(§) gid=0",
        r#"candidate authority certificate "§ Issuing CA""#,
        "https://s3.eu-west-1.amazonaws.com/§-backups/a",
        "the resource 'projects/§-prod' was not found",
        "datacenter '§-DC1' not found",
        "[§_ds01] kubevols/a.vmdk",
        "dial anon-§.com",
        "pull registry-§:5000/app:1",
        "pull docker://§/app:1",
        "https://sqs.eu-west-1.amazonaws.com/310987654321/§-orders denied",
        "Bucket: §-velero",
        "storage account st§prod was not found",
        "vm '/DC1/vm/§-ocp/worker' not found",
        "no_proxy=.svc,§-gw",
        "created by: §",
        "mail.§müller.de",
    ] {
        let (texts, _) = anonymised(&Identifiers::with(bundled_tables()), &[&place.replace('§', "globex")]);
        assert!(!texts[0].contains("globex"), "{}", texts[0]);
    }
}

#[test]
fn lookalikes_and_public_names_are_left_alone() {
    for text in [
        "4.18.0.1, v10.2.3.4, version 17.2.6.1, OID 1.3.6.1.4.1.11, 999.1.1.1",
        "127.0.0.1:8080 0.0.0.0/0 [::1]:53 [::]:80 255.255.255.0 169.254.169.254",
        "2025-04-21T10:20:15Z I0421 10:20:15.123456 took 00:00:05 on 2025-10-12-10-30",
        "std::bad_alloc Foo::add system:serviceaccount:a:b ab:cd:ef:01:23:45:67:89:ab:cd",
        "io.k8s.api.apps.v1.Deployment.spec failed at reflector.go:123 and at run.sh:120",
        "getty@tty1.service client-go@v0.29.0-rc.alpha release@sha256:0f3a",
        "node-role.kubernetes.io/master subscriptions.apps.open-cluster-management.io",
        "quay.io/openshift-release-dev/ocp-release@sha256:0f3a registry.redhat.io/rhacm2/console:v2.9",
        "dial tcp: lookup cart.shop.svc.cluster.local: no such host; could not connect to cart:8080",
        r#"User "system:serviceaccount:shop:cart" cannot list pods; CN=kube-apiserver-lb-signer"#,
    ] {
        assert_become(&[(text, text)]);
    }
}

#[test]
fn anonymising_twice_changes_nothing() {
    let text =
        r#"User "jdoe" on worker-1 cannot reach https://db1.globex.com:443 (10.0.0.1, jo@globex.com) in vpc-0a1b2c3d"#;
    let (once, _) = anonymised(&known(), &[text]);
    assert_eq!(anonymised(&Identifiers::with(bundled_tables()), &[&once[0]]).0, once);
}

#[test]
fn the_knowledge_bases_words_and_links_are_left_alone() {
    let mut texts = Vec::new();
    for signature in &KnowledgeBase::load(&[]).unwrap().signatures {
        let advice = signature.workaround.iter().flat_map(|it| it.commands.iter().chain([&it.text]).chain(&it.risk));
        let literal = advice.chain([&signature.title, &signature.cause]).filter_map(|text| text.as_literal());
        texts.extend(literal.map(str::to_owned).chain(signature.refs.iter().filter_map(|it| it.url.clone())));
    }
    let (_, mapping) =
        anonymised(&Identifiers::with(bundled_tables()), &Vec::from_iter(texts.iter().map(String::as_str)));
    // An example's address may go.
    let names: Vec<_> = mapping.0.iter().filter(|(stand_in, _)| stand_in.starts_with("anon-")).collect();
    assert!(texts.len() > 1000 && names.is_empty(), "list what is public in knowledge-base/domains.yaml: {names:?}");
}

#[test]
fn every_pattern_compiles() {
    table::TABLE.patterns.iter().for_each(|telltale| assert!(!telltale.pattern.is_in("")));
}
