//! Replaces what identifies a cluster with stand-ins that are consistent throughout one report.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::net::{Ipv4Addr, Ipv6Addr};
use std::ops::Range;

use aho_corasick::{AhoCorasick, Match};
use serde::Serialize;

use super::addresses::{self, Address, ends_word, starts_word};
use super::edit::Edit;
use super::identifiers::Identifiers;
use super::secrets::Haystack;

/// Names that say nothing of their owner, and that reports need as ordinary words.
const COMMON_NAMES: [&str; 12] = [
    "master",
    "worker",
    "node",
    "infra",
    "control-plane",
    "bootstrap",
    "localhost",
    "cluster",
    "cluster.local",
    "openshift",
    "kubernetes",
    "default",
];

/// What each stand-in in a report stands for. It serialises as a JSON object, and is for the report's owner alone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Mapping(BTreeMap<String, String>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Node,
    Domain,
    ClusterId,
    Other,
    V4,
    V6,
    Mac,
    Email,
}

impl Sort {
    /// Addresses come from reserved ranges, so that a stand-in is never somebody's real address.
    fn stand_in(self, number: u32) -> String {
        let [_, high, middle, low] = number.to_be_bytes();
        match self {
            Self::Node => format!("anon-node-{number}"),
            Self::Domain => format!("anon-domain-{number}.invalid"),
            Self::ClusterId => format!("00000000-0000-0000-0000-{number:012}"),
            Self::Other => format!("anon-name-{number}"),
            Self::V4 => Ipv4Addr::new(240, high, middle, low).to_string(),
            Self::V6 => Ipv6Addr::from_bits(0x2001_0db8 << 96 | u128::from(number)).to_string(),
            Self::Mac => format!("02:00:00:{high:02x}:{middle:02x}:{low:02x}"),
            Self::Email => format!("anon-user-{number}@anon.invalid"),
        }
    }
}

pub(super) struct Anonymizer {
    /// Each way of writing a known name, with that name's sort and full form.
    spellings: Vec<(String, (Sort, String))>,
    searcher: Option<AhoCorasick>,
    /// The API groups that stay as they are.
    groups: Option<AhoCorasick>,
    numbers: BTreeMap<Sort, BTreeMap<String, u32>>,
    used: Mapping,
}

impl Anonymizer {
    /// `texts` are all that will be anonymised: a name that one of them gives away is replaced in every one.
    pub(super) fn new<'t>(known: &Identifiers, texts: impl IntoIterator<Item = &'t str>) -> Self {
        let mut groups: BTreeSet<&String> = known.api_groups.iter().filter(|group| group.contains('.')).collect();
        let (all_groups, mut learned) = (AhoCorasick::new(&groups).ok(), Identifiers::default());
        for text in texts {
            let haystack = Haystack::new(text);
            let groups = LazyCell::new(|| covered(all_groups.as_ref(), &haystack));
            learned.learn(&haystack, |at| groups[at]);
        }
        // A group below the cluster's own domain names its owner, and has to go like any host there.
        let domains: BTreeSet<_> = known.domains.iter().chain(&learned.domains).map(|it| format!(".{it}.")).collect();
        groups.retain(|group| !domains.iter().any(|domain| format!(".{group}.").contains(domain)));

        let mut anonymizer = Self {
            spellings: Vec::new(),
            searcher: None,
            groups: AhoCorasick::new(groups).ok(),
            numbers: BTreeMap::new(),
            used: Mapping::default(),
        };
        let mut spellings = BTreeMap::new();
        for (sort, names) in [
            (Sort::Node, &known.nodes),
            (Sort::Domain, &known.domains),
            (Sort::ClusterId, &known.cluster_ids),
            (Sort::Other, &known.other),
            (Sort::Domain, &learned.domains),
            (Sort::Other, &learned.other),
        ] {
            // A cloud's ids only work in their own case.
            let full_form = |name: &String| if sort == Sort::Other { name.clone() } else { name.to_ascii_lowercase() };
            for name in &names.iter().map(full_form).collect::<BTreeSet<_>>() {
                // Numbered in sorted order, so that two reports on one cluster agree.
                anonymizer.number(sort, name);
                let host = name.split('.').next().filter(|_| sort == Sort::Node).unwrap_or(name);
                for spelling in [name.clone(), name.replace('.', "-"), host.to_owned()] {
                    let spelling = spelling.to_ascii_lowercase();
                    if spelling.len() > 1 && !COMMON_NAMES.contains(&spelling.as_str()) {
                        spellings.entry(spelling).or_insert_with(|| (sort, name.clone()));
                    }
                }
            }
        }
        anonymizer.searcher = AhoCorasick::new(spellings.keys()).ok();
        anonymizer.spellings = spellings.into_iter().collect();
        anonymizer
    }

    /// The edits that anonymise `text`, in order. Of two that overlap, the earlier and then the longer wins.
    pub(super) fn find(&mut self, text: &str) -> Vec<Edit> {
        let haystack = Haystack::new(text);
        let mut candidates: Vec<(Range<usize>, Sort, String, bool)> = Vec::new();
        let groups = LazyCell::new(|| covered(self.groups.as_ref(), &haystack));
        for found in whole_words(self.searcher.as_ref(), &haystack) {
            if !groups[found.range()].iter().all(|is_in_group| *is_in_group) {
                let (sort, name) = self.spellings[found.pattern()].1.clone();
                candidates.push((found.range(), sort, name, false));
            }
        }
        candidates.extend(addresses::find(&haystack).into_iter().map(|(range, address)| match address {
            Address::V4(address) => (range, Sort::V4, address.to_string(), false),
            Address::DashedV4(address) => (range, Sort::V4, address.to_string(), true),
            Address::V6(address) => (range, Sort::V6, address.to_string(), false),
            Address::Mac(address) => (range, Sort::Mac, address, false),
            Address::Email(address) => (range, Sort::Email, address, false),
        }));
        candidates.sort_by_key(|(range, ..)| (range.start, Reverse(range.end)));

        let mut edits: Vec<Edit> = Vec::new();
        for (range, sort, original, is_dashed) in candidates {
            if edits.last().is_none_or(|last| last.range.end <= range.start) {
                let stand_in = sort.stand_in(self.number(sort, &original));
                let with = if is_dashed { stand_in.replace('.', "-") } else { stand_in.clone() };
                self.used.0.insert(stand_in, original);
                edits.push(Edit { range, with: with.into() });
            }
        }
        edits
    }

    pub(super) fn into_mapping(self) -> Mapping {
        self.used
    }

    fn number(&mut self, sort: Sort, original: &str) -> u32 {
        let numbers = self.numbers.entry(sort).or_default();
        let next = numbers.len() as u32 + 1;
        *numbers.entry(original.to_owned()).or_insert(next)
    }
}

fn whole_words<'a>(searcher: Option<&'a AhoCorasick>, haystack: &'a Haystack<'_>) -> impl Iterator<Item = Match> + 'a {
    let found = searcher.into_iter().flat_map(|searcher| searcher.find_overlapping_iter(&haystack.lower));
    found.filter(|found| starts_word(haystack.text, found.start()) && ends_word(haystack.text, found.end()))
}

/// For each byte of the text, whether it lies in one of these words.
fn covered(words: Option<&AhoCorasick>, text: &Haystack<'_>) -> Vec<bool> {
    let mut covered = vec![false; text.text.len()];
    whole_words(words, text).for_each(|word| covered[word.range()].fill(true));
    covered
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::redact::edit::apply;

    fn anonymizer(texts: &[&str]) -> Anonymizer {
        let known = Identifiers {
            nodes: vec!["worker-1.corp.test".into(), "ip-10-0-1-2.ec2.internal".into(), "master".into()],
            domains: vec!["corp.test".into()],
            cluster_ids: vec!["6f1c2a9e-0b7d-4c55-9a41-1d2e3f4a5b6c".into()],
            other: vec!["prod-x7k2p".into()],
            api_groups: ["x.apps.shop.example.io", "worker-1.example.io", "tools.corp.test"].map(String::from).to_vec(),
        };
        Anonymizer::new(&known, texts.iter().copied())
    }

    #[test]
    fn identifiers_get_consistent_stand_ins() {
        let mut anonymizer = anonymizer(&["api-int.a.b.test:22623"]);
        for (text, expected) in [
            ("pods/etcd-ip-10-0-1-2.ec2.internal/etcd", "pods/etcd-anon-node-1/etcd"),
            (
                r"Worker-1 is down\nworker-1.corp.test, not worker-10",
                r"anon-node-3 is down\nanon-node-3, not worker-10",
            ),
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
            (
                "api-int.a.b.test:22623 c.apps.a.b.test",
                "api-int.anon-domain-2.invalid:22623 c.apps.anon-domain-2.invalid",
            ),
            ("oc get widgets.tools.corp.test", "oc get widgets.tools.anon-domain-1.invalid"),
            ("by ops+x@corp.test.", "by anon-user-1@anon.invalid."),
        ] {
            assert_eq!(apply(text, &anonymizer.find(text)), expected);
        }
        assert_eq!(anonymizer.into_mapping().0["240.0.0.1"], "10.9.8.7");
    }

    #[test]
    fn a_name_that_one_text_gives_away_is_replaced_in_all() {
        let texts = [
            "not api.prod.acmebank.com, account 123456789012, zone Z2GYOLTZHS5VK",
            "valid for *.apps.prod.acmebank.com; arn:aws:iam::123456789012:role/x /hostedzone/Z2GYOLTZHS5VK",
            "aa7652ff-172869.us-east-1.elb.amazonaws.com prod-int-0f3a.elb.us-east-1.amazonaws.com",
        ];
        let mut anonymizer = anonymizer(&texts);
        assert_eq!(
            texts.map(|text| apply(text, &anonymizer.find(text))),
            [
                "not api.anon-domain-3.invalid, account anon-name-2, zone anon-name-3",
                "valid for *.apps.anon-domain-3.invalid; arn:aws:iam::anon-name-2:role/x /hostedzone/anon-name-3",
                "anon-name-4.us-east-1.elb.amazonaws.com anon-name-5.elb.us-east-1.amazonaws.com",
            ]
        );
        assert_eq!(anonymizer.into_mapping().0["anon-name-3"], "Z2GYOLTZHS5VK");
    }

    #[test]
    fn lookalikes_are_left_alone() {
        for text in [
            "4.18.0.1, v10.2.3.4, version 17.2.6.1, OID 1.3.6.1.4.1.11, 999.1.1.1",
            "127.0.0.1:8080 0.0.0.0/0 [::1]:53 [::]:80 255.255.255.0 169.254.169.254",
            "2025-04-21T10:20:15Z I0421 10:20:15.123456 took 00:00:05 on 2025-10-12-10-30",
            "std::bad_alloc Foo::add system:serviceaccount:a:b ab:cd:ef:01:23:45:67:89:ab:cd",
            "oc get widgets.x.apps.shop.example.io,gadgets.worker-1.example.io",
            "crds/widgets.apps.example.io.yaml io.k8s.api.apps.v1.Deployment.spec",
            "getty@tty1.service client-go@v0.29.0-rc.alpha release@sha256:0f3a",
            "node-role.kubernetes.io/master subscriptions.apps.open-cluster-management.io",
        ] {
            assert_eq!(apply(text, &anonymizer(&[text]).find(text)), text);
        }
    }
}
