//! Finds secrets by their shape: private keys, well-known tokens, credentials in URLs and random-looking runs.

use std::ops::Range;
use std::sync::OnceLock;

use regex::bytes::{Captures, Regex, RegexBuilder};

use super::edit::Edit;
use super::{MASK, assignments, commands};

/// A regular expression over ASCII that is compiled only once a text holds one of its clues.
pub(super) struct Pattern {
    clues: &'static [&'static str],
    source: &'static str,
    compiled: OnceLock<Option<Regex>>,
}

impl Pattern {
    /// Every match must contain one of `clues`, which are in lower case.
    pub(super) const fn new(clues: &'static [&'static str], source: &'static str) -> Self {
        Self { clues, source, compiled: OnceLock::new() }
    }

    pub(super) fn captures<'t>(&'static self, text: &Haystack<'t>) -> impl Iterator<Item = Captures<'t>> + use<'t> {
        let is_worth_trying = self.clues.iter().any(|clue| text.lower.contains(clue));
        let compile = || RegexBuilder::new(self.source).unicode(false).build().ok();
        let regex = is_worth_trying.then(|| self.compiled.get_or_init(compile).as_ref()).flatten();
        let bytes = text.text.as_bytes();
        regex.into_iter().flat_map(move |regex| regex.captures_iter(bytes))
    }

    /// The last group that took part in each match.
    pub(super) fn ranges<'t>(&'static self, text: &Haystack<'t>) -> impl Iterator<Item = Range<usize>> + use<'t> {
        self.captures(text).filter_map(|found| found.iter().flatten().last().map(|group| group.range()))
    }
}

/// A text, with the lower-case copy in which clues are looked for.
pub(super) struct Haystack<'t> {
    pub text: &'t str,
    pub lower: String,
}

impl<'t> Haystack<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        Self { text, lower: text.to_ascii_lowercase() }
    }
}

/// In each, the last group is the secret, or the whole match where there is no group.
static SHAPES: [Pattern; 14] = [
    Pattern::new(&["jdbc:oracle:"], r"jdbc:oracle:\w+:[\w.$#-]+/(\S+)@"),
    Pattern::new(
        &["identified"],
        r#"(?:IDENTIFIED|(?i:(?:create user|alter user|grant [^\n]*? on) [^\n]*?identified))(?i: with \S+)? (?i:by (?:password )?)(?:\\*'([^'\n]+?)\\*'|\\*"([^"\n]+?)\\*"|([^\s"';\\$<][^\s"';]*))"#,
    ),
    // A password that was not escaped can hold an `@` and a `/` of its own.
    Pattern::new(&["@"], r#"://([\w.-]+:[^\s"'<>@/]+@[^\s"'<>@.:]*/[^\s"'<>@]*)@"#),
    Pattern::new(&["eyj"], r"eyJ[\w-]{8,}(?:\.[\w-]{4,}){1,4}"),
    Pattern::new(&["sha256~"], r"sha256~([\w-]{8,})"),
    Pattern::new(
        &["ghp_", "gho_", "ghs_", "ghu_", "ghr_", "github_pat_", "glpat-", "xox", "hvs.", "ya29.", "k_live_", "aiza"],
        r"(?:gh[posur]_|github_pat_|glpat-|xox[abeprs]-|hvs\.|ya29\.|[sr]k_live_|AIza)[\w.-]{16,}",
    ),
    Pattern::new(&["akia", "asia"], r"A[KS]IA[0-9A-Z]{16}"),
    Pattern::new(&["hooks.slack.com", "/api/webhooks/"], r"(?:hooks\.slack\.com/\w+|/api/webhooks)/([\w/-]{12,})"),
    Pattern::new(&["$2", "$apr1$", "$5$", "$6$"], r"\$(?:2[abxy]|apr1|5|6)\$[\w./$=]{16,}"),
    // A key's body ends at its footer. Without one, it ends with the last line that could belong to it.
    Pattern::new(
        &["private key"],
        r"(?s)BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----\s*(?:(.*?)\s*-----END|((?:[\w+/=\s]|\\+[nr]){16,}))",
    ),
    Pattern::new(&["private key"], r"([A-Za-z0-9+/=]+)(?:\s|\\+[nr])*-----END [A-Z ]*PRIVATE KEY"),
    // A log's very long lines arrive already cut, perhaps between a secret and what would have given it away.
    Pattern::new(&["…"], r"://[\w.-]+:([^\s/@]+)…"),
    Pattern::new(&["…"], r"\S…([!-~]{6,})"),
    Pattern::new(&["@tcp(", "@unix("], r"\w:([^\s:]+)@(?:tcp|unix)\("),
];

static URL_USER: Pattern = Pattern::new(&["@"], r#":(?:\\*/){2}([^\s/"'<>?]+|[\w.-]+:[^\s"'<>/\d][^\s"'<>@]*)@"#);
/// A proxy's address needs no scheme.
static PROXY_USER: Pattern = Pattern::new(
    &["proxy"],
    r#"(?i)proxy[\\"']*(?:[=: ,]|,?\s*[\\"']*value[\\"']*:)[ \\"']*([\w.%\\-]+:[^\s"'/$<][^\s"']*)@[\w\[]"#,
);
static SCHEME_AND_TOKEN: Pattern = Pattern::new(
    &["bearer", "basic ", "authorization"],
    r#"(?i)(?:authorization[\\"']*[:=][\\"'\[ ]*[a-z]+ |bearer(?: |%20)|basic )([\w.~+/=-]{6,})"#,
);

/// Where the secrets in `text` are, in order. No edit spans a line break, so lines keep their numbers.
pub(super) fn find(text: &str) -> Vec<Edit> {
    if text.len() < 6 {
        return Vec::new();
    }
    let mut found = ranges(text);
    if let Some((plain, origins)) = unescaped(text) {
        found.extend(ranges(&plain).into_iter().map(|range| origins[range.start]..origins[range.end]));
    }
    found.sort_by_key(|range| range.start);

    let mut merged: Vec<Range<usize>> = Vec::new();
    for range in found {
        let range = text.floor_char_boundary(range.start)..text.ceil_char_boundary(range.end);
        match merged.last_mut() {
            Some(last) if range.start <= last.end => last.end = last.end.max(range.end),
            _ => merged.push(range),
        }
    }
    let mut edits = Vec::new();
    for range in merged {
        let mut start = range.start;
        for line in text[range].split_inclusive('\n') {
            let indent = line.len() - line.trim_start().len();
            if !line.trim().is_empty() && line.trim() != MASK {
                edits.push(Edit { range: start + indent..start + line.trim_end().len(), with: MASK.into() });
            }
            start += line.len();
        }
    }
    edits
}

fn ranges(text: &str) -> Vec<Range<usize>> {
    let haystack = Haystack::new(text);
    let part = |range: &Range<usize>| text.get(range.clone()).unwrap_or_default();
    let mut found: Vec<Range<usize>> = SHAPES.iter().flat_map(|shape| shape.ranges(&haystack)).collect();
    found.extend(
        URL_USER.ranges(&haystack).chain(PROXY_USER.ranges(&haystack)).filter(|user| {
            part(user) != "git" && !text.get(user.end..).is_some_and(|rest| rest.starts_with("@sha256:"))
        }),
    );
    found.extend(SCHEME_AND_TOKEN.ranges(&haystack).filter(|token| !reads_as_words(part(token))));
    found.extend(random_runs(text));
    found.extend(assignments::find(&haystack));
    found.extend(commands::find(&haystack));
    found
}

/// The text as it was before it was quoted for a shell or put in a URL, and where each byte and the end came from.
fn unescaped(text: &str) -> Option<(String, Vec<usize>)> {
    const ESCAPES: [(&str, char); 4] = [(r"'\''", '\''), ("%3D", '='), ("%3d", '='), ("%26", '&')];
    if !ESCAPES.iter().any(|(escape, _)| text.contains(escape)) {
        return None;
    }
    let (mut plain, mut origins, mut at) = (String::new(), Vec::new(), 0);
    while let Some(next) = text[at..].chars().next() {
        let escape = ESCAPES.iter().find(|(escape, _)| text[at..].starts_with(escape));
        let (length, meant) = escape.map_or((next.len_utf8(), next), |(escape, meant)| (escape.len(), *meant));
        plain.push(meant);
        origins.extend(at..at + meant.len_utf8());
        at += length;
    }
    origins.push(at);
    Some((plain, origins))
}

/// Whether this could be a piece of a sentence, such as "token", "Unauthorized" or "auth-provider".
pub(super) fn reads_as_words(text: &str) -> bool {
    let is_word = |word: &str| {
        let is_plain = word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
        word.len() < 20 && word.bytes().all(|byte| byte.is_ascii_alphabetic()) && (is_plain || word.len() < 6)
    };
    text.len() < 28 && text.split(['-', '/', '.', '=', '\'']).all(is_word)
}

/// Long runs of base64 with the mix of cases that random bytes give. Digests, names and paths lack it.
fn random_runs(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_base64 = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/');
    let mut next = 0;
    text.as_bytes().split(move |byte| !is_base64(byte)).filter_map(move |run| {
        let range = next..next + run.len();
        next = range.end + 1;
        let count = |test: fn(&u8) -> bool| run.iter().filter(|byte| test(byte)).count();
        let is_random = run.len() >= 38
            && count(u8::is_ascii_uppercase) * 4 >= run.len()
            && count(u8::is_ascii_lowercase) * 5 >= run.len()
            && count(u8::is_ascii_digit) > 0
            && run
                .split(|byte| *byte == b'/')
                .filter(|part| part.len() > 3 && part.iter().all(u8::is_ascii_lowercase))
                .count()
                < 2
            && (run.len() >= 60 || !run.split(|byte| !byte.is_ascii_lowercase()).any(|word| word.len() > 9));
        is_random.then(|| range.start..range.end + text[range.end..].bytes().take_while(|byte| *byte == b'=').count())
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::redact::mask;

    #[test]
    fn secrets_are_masked_and_their_surroundings_kept() {
        // Each case is a text with a `§` in it, and the secret that goes there.
        for (text, secret) in [
            ("got § from the pod", "eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJ4In0.c2lnbmF0dXJl"),
            ("oc login --token=§ --server=x", "sha256~abcdefghijklmnop"),
            ("user presented sha256~§.", "abcdefghijklmnop"),
            ("cloning with § failed", "ghp_0123456789abcdefghij"),
            ("key § is unknown", "AKIAABCDEFGHIJKLMNOP"),
            ("Post https://hooks.slack.com/services/§: EOF", "T000/B000/abcdefgh"),
            ("jdbc:oracle:thin:scott/§@db:1521", "Tiger123x"),
            ("mysql -uroot -p§ shop", "RootPw99"),
            ("CREATE USER app IDENTIFIED BY '§';", "sword fish"),
            ("alter user app identified with sha256_password by § account unlock", "swordfish"),
            ("HTTPS_PROXY=§@proxy.corp:3128", "bob:p@ss"),
            ("- name: https_proxy\n  value: §@proxy.corp:3128", "bob:swordfish"),
            ("oc image mirror --creds=bob:§ a", "swordfish"),
            ("  - --password\n§\n  - --verbose", "sword fish"),
            (r"grep '['\''--password'\'', '\''§'\'']' a.log", "swördfish"),
            ("GET /login?next=a%26password%3D§%26b%3Dc", "swordfish"),
            ("bindPW: §", "LdapPw55"),
            ("postgres://§@db/shop", "bob:se@t/Pw1"),
            ("admin:§", "$2y$05$abcdefghijklmnopqrstuv"),
            ("-----BEGIN RSA PRIVATE KEY-----\n§\n-----END RSA PRIVATE KEY-----", "MIIEow"),
            (r#""-----BEGIN PRIVATE KEY-----§""#, r"\nMIIEvQIBADANBgkqhkiG\nabc"),
            ("§\n-----END PRIVATE KEY-----", "tail=="),
            ("https://bob:§…", "swordf"),
            ("a long li…§ was refused", "wordfish"),
            ("dial root:§@tcp(db:3306)/shop", "p@ss"),
            ("curl -k -u admin:§ https://x", "swordfish"),
            ("podman login -u me -p § quay.io", "swordfish"),
            ("proxy http://§@proxy.corp:3128/a@b", "bob:p@ss"),
            ("postgres://§@db/shop", "bob:pa/ss"),
            ("https://§@git.corp/repo", "0a1b2c3d4e"),
            ("Authorization: Bearer §", "abc123.def"),
            (r#"{"Authorization":["Basic §"]}"#, "Ym9iOnB3"),
            ("sent bearer § twice", "abc123def"),
            ("  § and more", "wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY"),
            ("password=§ user=bob", "swordfish"),
            ("Server=db;Pwd=§;Port=1", "swordfish"),
            ("  adminPassword: §", "correct horse battery"),
            ("login with password: § was refused", "swordfish"),
            ("password: |\n  §\nuser: bob", "swordfish"),
            ("bad password '§' for bob", "sword fish"),
            ("<password>§</password>", "swordfish"),
            ("run --db-password § --verbose", "swordfish"),
            (r#"{"auths":{"quay.io":{"auth":"§","email":"x"}}}"#, "Ym9iOnB3"),
            (r#"msg="{\"client_secret\":\"§\",\"a\":1}""#, r#"sword\\\"fish"#),
            (r#"{"password": "§", "a": 1}"#, r#"swörd\"fish"#),
            ("GET /cb?access_token=§&state=1", "abcdef"),
            ("https://x.blob.test/a?sv=1&sig=§", "abc%2Bdef"),
            ("failed to use token: §", "9f8e7d6c5b4a"),
            ("AWS_SECRET_ACCESS_KEY=§", "abc/def"),
            ("X-Api-Key: §", "abcdef"),
            ("secret=§", "hunter2"),
            ("WEBHOOK_SECRET=§", "plain-words"),
            ("Cookie: §", "session=abc; other=def"),
            ("- name: DB_PASS\n  value: §\n- name: MODE\n  value: fast", "sword fish"),
            ("- value: §\n  name: API_TOKEN", "swordfish"),
            (r#"[{\"name\":\"API_KEY\",\"value\":\"§\"}]"#, "swordfish"),
            ("EnvVar{Name:DB_PASSWORD,Value:§,ValueFrom:nil,}", "swordfish"),
            ("Env:[{DB_PASSWORD § nil} {MODE fast nil}]", "swordfish"),
            (r#"{"data":{§},"kind":"Secret"}"#, r#""dsn":"Yg==""#),
            ("data:\n  §\nkind: Secret", "dsn: Yg=="),
        ] {
            let masked = text.replace('§', "[masked]");
            assert_eq!(mask(&text.replace('§', secret)), masked);
            assert_eq!(mask(&masked), masked, "masking twice changed the text");
        }
    }

    #[test]
    fn ordinary_text_is_left_alone() {
        for text in [
            "quay.io/ocp/release@sha256:0f3a9c1d2e4b5a6978c0d1e2f3a4b5c6d7e8f90123456789abcdef0123456789",
            "docker-pullable://busybox@sha256:0f3a9c1d and docker://registry:5000/a@sha256:0f3a",
            r#"MountVolume.SetUp failed for volume "tls" : secret "serving-cert" not found"#,
            r#"failed to sync secret: openshift-config/pull-secret, secret="ns/etcd-client""#,
            "failed to fetch token: context deadline exceeded",
            r#"error getting token: Post "https://oauth/token": x509: unknown authority"#,
            "invalid bearer token, token lookup failed; basic authentication is off",
            "the volume identified by 'pvc-1' is gone; container proxy quay.io:5000/a@sha256:0f3a",
            "failed to get token: 401 Unauthorized",
            "invalid username/password: unauthorized: incorrect credentials",
            "could not read password: no such file",
            "unable to load credentials: NoCredentialProviders: no valid providers",
            "automountServiceAccountToken: true\nsecretName: tls\nsecret:\n  defaultMode: 420",
            "serviceAccountToken:\n  expirationSeconds: 3607",
            "--token-file=/var/run/token --tls-private-key=/etc/tls/tls.key PWD=/home/bob",
            "oc login --token=$TOKEN; oc create secret generic a --from-literal=password=<new>",
            "oc set data secret/pull-secret --from-file=.dockerconfigjson=pull-secret.json",
            "- name: TOKEN_PATH\n  value: abc\n- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      key: pw",
            "- name: MODE\n  value: fast\n- name: API_TOKEN\n  valueFrom: {}",
            "key: node-role.kubernetes.io/master\ntopologyKey: zone\nbypass: on",
            "OAuthServerRouteEndpointAccessibleControllerAvailable: APIServicesAvailableV1Beta1Degraded",
            "ssh://git@github.com/org/repo and https://host:8443/users/bob@corp.test",
            "no machine-api authorization for worker-a-8hj4x; ETCDCTL_KEY=/etc/certs/etcd-NODE_NAME.key",
            "Get com/compute/v1/projects/ACME-PROD/zones and projects/ACMEPROD2024EUROPE/zones/ZONE1/machineTypes",
            "Secret openshift-ingress/router-certs-default: it has expired",
            "pod/oauth-openshift-5d9 in openshift-oauth: container oauth-proxy:v4.18",
        ] {
            assert_eq!(mask(text), text);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn masking_keeps_the_number_of_lines(
            text in r#"(password|token|name|value|data|kind: Secret|Bearer |://|--password|sshpass|curl|%3D|-p|-u|- |[:=@|,"'\\ \n{}é]|ab1){0,30}"#
        ) {
            prop_assert_eq!(mask(&text).matches('\n').count(), text.matches('\n').count());
        }
    }
}
