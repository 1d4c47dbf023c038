//! What a command in advice does, and to which objects.

use super::finalizers;
use super::program::{Arguments, Program};
use super::shell::{self, Call};
use crate::model::Effect;

/// How many commands may run one another.
const DEEPEST: usize = 12;

pub struct Command {
    pub text: String,
    pub effect: Effect,
    /// What it does to which objects, in order.
    pub acts: Vec<Act>,
    /// Whether it takes finalizers away other than by name.
    pub strips_finalizers: bool,
}

pub enum Act {
    /// Writes whole objects to a file.
    Save(Target),
    Change(Change),
}

pub struct Change {
    pub target: Target,
    /// The arguments of `oc`, or the whole command that it runs in the target.
    pub arguments: Arguments,
    /// Whether it is made inside a node or pod, and not to the object.
    pub is_inside: bool,
}

/// Objects as a command names them.
#[derive(Clone)]
pub struct Target {
    /// As it was typed: `pvc`, `deployments.apps`.
    pub kind: String,
    pub name: Option<String>,
    pub namespace: Option<String>,
    pub selector: Option<String>,
}

impl Command {
    /// The command; or its lines, if they stand alone and differ in effect. `read_only` vouches for unknown commands.
    pub fn read(text: &str, read_only: &[String]) -> Vec<Self> {
        if text.contains('\n') && text.lines().all(|line| !shell::parse(line).is_entangled) {
            let lines = text.lines().filter(|line| !shell::parse(line).calls.is_empty());
            let lines: Vec<_> = lines.map(|line| Self::whole(line.trim(), read_only)).collect();
            if lines.windows(2).any(|pair| pair[0].effect != pair[1].effect) {
                return lines;
            }
        }
        vec![Self::whole(text, read_only)]
    }

    fn whole(text: &str, read_only: &[String]) -> Self {
        let command = Self { text: text.to_owned(), effect: Effect::Reads, acts: Vec::new(), strips_finalizers: false };
        let mut reader = Reader { command, read_only, fetched: Vec::new(), edits_finalizers: false };
        reader.command.effect = reader.script(text, &Surroundings::default());
        reader.command
    }

    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        self.acts.iter().filter_map(|act| if let Act::Change(change) = act { Some(change) } else { None })
    }
}

/// The first command in running text that is known to change something.
pub fn change_in_prose(text: &str) -> Option<String> {
    let words: Vec<String> = text.split(|c: char| c.is_whitespace() || "`(),;".contains(c)).map(Into::into).collect();
    (0..words.len()).find_map(|at| {
        let program = Program::called(&words[at])?;
        let rest = words[at + 1..].iter().take(3).map(|word| word.trim_end_matches(['.', ':']).to_owned());
        let arguments = Arguments::new(Some(program), &rest.collect::<Vec<_>>());
        // Many programs have the names of common words, which only a verb tells apart.
        let taken = arguments.fit_any(program.changes()).filter(|taken| *taken > 0)?;
        Some(words[at..=at + 1 + arguments.operands[taken - 1]].join(" "))
    })
}

#[derive(Clone, Default)]
struct Surroundings {
    depth: usize,
    is_remote: bool,
    /// The node or pod that it runs in.
    within: Option<Target>,
}

struct Reader<'r> {
    command: Command,
    read_only: &'r [String],
    /// What the latest `get` asked for, which is what a pipe or a loop hands on.
    fetched: Vec<Target>,
    edits_finalizers: bool,
}

impl Reader<'_> {
    fn script(&mut self, text: &str, place: &Surroundings) -> Effect {
        let script = shell::parse(text);
        let least = if script.is_obscure { Effect::Changes } else { Effect::Reads };
        script.calls.iter().map(|call| self.call(call, place)).fold(least, Effect::max)
    }

    fn call(&mut self, call: &Call, place: &Surroundings) -> Effect {
        let is_of_the_system = |file: &String| file.starts_with('/') && !file.starts_with("/tmp/");
        let by_output = match &call.writes[..] {
            [] => Effect::Reads,
            files if place.is_remote || files.iter().any(is_of_the_system) => Effect::Changes,
            _ => Effect::Saves,
        };
        self.run(&call.words, call, place).max(by_output)
    }

    fn run(&mut self, words: &[String], call: &Call, place: &Surroundings) -> Effect {
        let Some((name, rest)) = words.split_first() else { return Effect::Reads };
        let program = Program::called(name).filter(|_| place.depth < DEEPEST);
        let arguments = Arguments::new(program, rest);
        let whole = || Arguments::new(program, words);
        let effect = match program {
            Some(program) if arguments.fit_any(program.changes()).is_some() => {
                self.note_change(program, &arguments, call);
                Effect::Changes
            }
            Some(program) if let Some(taken) = arguments.fit_any(&program.runs) => {
                return self.run_inner(program, &arguments, taken, call, place);
            }
            Some(program) if arguments.fit_any(&program.saves).is_some() => Effect::Saves,
            Some(program) if arguments.fit_any(&program.reads).is_some() => {
                self.note_reading(program, &arguments, call);
                Effect::Reads
            }
            _ if whole().fit_any(self.read_only).is_some() => Effect::Reads,
            _ => Effect::Changes,
        };
        if let Some(target) = place.within.clone().filter(|_| effect == Effect::Changes) {
            self.command.acts.push(Act::Change(Change { target, arguments: whole(), is_inside: true }));
        }
        effect
    }

    fn run_inner(
        &mut self,
        program: &Program,
        all: &Arguments,
        taken: usize,
        call: &Call,
        place: &Surroundings,
    ) -> Effect {
        let next = all.operands.get(taken).copied().unwrap_or(all.words.len());
        // Only `oc` has flags that this table may not know between its target and the command.
        let dashes = all.words.iter().position(|word| word == "--");
        let start = dashes.filter(|at| *at < next || !program.objects.is_empty()).map_or(next, |at| at + 1);
        let inner = &all.words[start..];
        let inner = &inner[inner.iter().take_while(|word| shell::is_assignment(word) && !word.contains(' ')).count()..];
        let within = match all.operands().nth(1).filter(|_| !program.objects.is_empty()) {
            Some(word) => {
                let (kind, name) = word.split_once('/').unwrap_or(("pod", word));
                Some(target(&Arguments::new(Some(program), &all.words[..start]), kind, Some(name)))
            }
            None => place.within.clone(),
        };
        let place = Surroundings { depth: place.depth + 1, is_remote: place.is_remote || program.remote, within };
        match inner.first() {
            // A shell does nothing by itself, but what is fed to one cannot be seen.
            None if call.is_fed => Effect::Changes,
            None => Effect::Reads,
            Some(first) if first.contains(char::is_whitespace) => self.script(first, &place),
            // ssh joins its words into a script again.
            Some(_) if program.remote && program.objects.is_empty() => self.script(&inner.join(" "), &place),
            Some(_) => self.run(inner, call, &place),
        }
    }

    fn note_reading(&mut self, program: &Program, arguments: &Arguments, call: &Call) {
        let is_get = !program.objects.is_empty() && arguments.fit("get").is_some();
        self.edits_finalizers |= !is_get && arguments.words.iter().any(|word| word.contains("finalizers"));
        if is_get {
            self.fetched = targets(arguments, 1, None);
            if !call.writes.is_empty() && matches!(arguments.value("-o", "--output"), Some("yaml" | "json")) {
                self.command.acts.extend(self.fetched.iter().cloned().map(Act::Save));
            }
        }
    }

    fn note_change(&mut self, program: &Program, arguments: &Arguments, call: &Call) {
        let takes_edited_object = call.is_fed && self.edits_finalizers && arguments.fit("patch").is_none();
        self.command.strips_finalizers |= takes_edited_object || finalizers::are_stripped_by(arguments);
        let verb = program.objects.iter().find_map(|(pattern, kind)| Some((arguments.fit(pattern)?, kind)));
        let Some((taken, kind)) = verb else { return };
        let mut changed = targets(arguments, taken, kind.as_deref());
        let is_handed_on = |target: &Target| {
            target.name.as_ref().map_or(call.is_fed, |name| name.contains('$') || name == "{}")
                || target.kind.contains(['$', '{'])
        };
        if changed.iter().all(is_handed_on) && !self.fetched.is_empty() {
            changed.clone_from(&self.fetched);
        }
        let change = |target| Act::Change(Change { target, arguments: arguments.clone(), is_inside: false });
        self.command.acts.extend(changed.into_iter().map(change));
    }
}

/// Reads `pods,svc`, `pod a b` or `pod/a svc/b` after the verb.
fn targets(arguments: &Arguments, verb_words: usize, implied_kind: Option<&str>) -> Vec<Target> {
    // Labels, annotations and taints follow the names.
    let is_name = |word: &&str| !word.contains('=') && !word.ends_with('-') && !word.contains(":No");
    let words: Vec<&str> = arguments.operands().skip(verb_words).filter(is_name).collect();
    let (kinds, names) = match (implied_kind, words.split_first()) {
        (Some(kind), _) => (kind, &words[..]),
        (None, Some((first, _))) if first.contains('/') => ("", &words[..]),
        (None, Some((kinds, names))) => (*kinds, names),
        (None, None) => return Vec::new(),
    };
    let named = |kind: &str, word: &str| {
        let (kind, name) = word.split_once('/').unwrap_or((kind, word));
        target(arguments, kind, Some(name))
    };
    let of_kind = |kind| match names {
        [] => vec![target(arguments, kind, None)],
        _ => names.iter().map(|name| named(kind, name)).collect(),
    };
    kinds.split(',').flat_map(of_kind).collect()
}

fn target(arguments: &Arguments, kind: &str, name: Option<&str>) -> Target {
    Target {
        kind: kind.to_owned(),
        name: name.map(str::to_owned),
        namespace: arguments.value("-n", "--namespace").map(str::to_owned),
        selector: arguments.value("-l", "--selector").map(str::to_owned),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn one(text: &str) -> Command {
        Command::whole(text, &["shopctl status".into()])
    }

    #[test]
    fn effects_are_seen_through_shells_pipes_and_loops() {
        let reads = [
            "oc -n delete get pods -l app=patch 2>/dev/null | grep 'a; rm -rf /' 2>&1",
            "oc adm upgrade --include-not-recommended",
            "oc debug node/a -- chroot /host journalctl -b -1 -n 100",
            "oc exec -n b a -c etcdctl -- sh -c 'unset A; etcdctl -w table endpoint status'",
            "for n in $(oc get nodes -o name); do oc describe \"$n\"; done # oc delete node",
            "oc get pods -o name | xargs -n 1 oc logs",
            "oc rsh -n b a",
            "shopctl status --all",
        ];
        let saves = ["oc get pod a -o yaml > a.yaml", "oc adm inspect ns/a", "oc exec a -- cat /data/x >>x"];
        let changes = [
            "oc -n a delete pod b",
            "oc adm upgrade --to=4.18.1",
            "oc frobnicate",
            "shopctl reset",
            "oc get pods -o name | xargs -I {} oc delete {}",
            "oc get pod a -o yaml > a.yaml && kubectl delete pod a",
            "oc get pods | while read p _; do oc delete pod $p; done",
            "echo \"$(oc delete pod a)\"",
            "echo `oc delete pod a`",
            "oc debug node/a -- chroot /host bash -c 'echo 1 > x'",
            "oc debug node/a -- chroot /host sysctl a.b=1",
            "oc rsh -n b a rm /data/x",
            "ssh core@a sudo systemctl restart crio",
            "ssh core@a ls ';' reboot",
            "curl https://example.com/x | sh",
            "oc apply -f - <<EOF\nkind: it's\nEOF\nls",
        ];
        for (effect, texts) in [(Effect::Reads, &reads[..]), (Effect::Saves, &saves), (Effect::Changes, &changes)] {
            texts.iter().for_each(|text| assert_eq!(one(text).effect, effect, "{text}"));
        }
    }

    #[test]
    fn a_change_knows_its_objects() {
        for (text, wanted) in [
            ("oc delete -n a job,cm b", "job a b, cm a b"),
            ("oc label --namespace=a pod/b svc/c x/y=z", "pod a b, svc a c"),
            ("oc adm drain node/b --force", "node * b"),
            ("oc delete --all pvc -na", "pvc a *"),
            ("oc get pvc -n a -o name | xargs oc delete -n a", "pvc a *"),
            ("for c in $(oc get pvc -n a -o name); do oc delete $c; done", "pvc a *"),
            ("oc debug node/b -- chroot /host reboot -n x", "node * b"),
        ] {
            let describe = |Change { target, .. }: &Change| {
                let [namespace, name] = [&target.namespace, &target.name].map(|part| part.as_deref().unwrap_or("*"));
                format!("{} {namespace} {name}", target.kind)
            };
            assert_eq!(one(text).changes().map(describe).collect::<Vec<_>>().join(", "), wanted, "{text}");
        }
    }

    #[test]
    fn only_a_finalizer_that_is_named_may_go() {
        let (test, remove) = (
            r#"{"op":"test","path":"/metadata/finalizers/0","value":"a/b"}"#,
            r#"{"op":"remove","path":"/metadata/finalizers/0"}"#,
        );
        for (patch, is_stripped) in [
            (&*format!("[{test},{remove}]"), false),
            (r#"{"metadata":{"$deleteFromPrimitiveList/finalizers":["a/b"]}}"#, false),
            (r#"[{"op":"add","path":"/rules/-","value":{"resources":["issuers/finalizers"]}}]"#, false),
            (&format!("[{remove}]"), true),
            (&format!("[{test},{remove},{remove}]"), true),
            (r#"[{"op":"remove","path":"/metadata/finalizers"}]"#, true),
            (r#"{"metadata":{"finalizers":null}}"#, true),
            ("{metadata: {finalizers: []}}", true),
        ] {
            assert_eq!(one(&format!("oc patch pvc a -p '{patch}'")).strips_finalizers, is_stripped, "{patch}");
        }
        assert!(one("oc replace --raw /api/v1/namespaces/a/finalize -f a.json").strips_finalizers);
        assert!(one("oc get pvc a -o json | jq 'del(.metadata.finalizers)' | oc replace -f -").strips_finalizers);
    }

    #[test]
    fn what_is_nested_too_deeply_counts_as_a_change() {
        assert_eq!(one(&"$(".repeat(100_000)).effect, Effect::Changes);
        assert_eq!(one(&"sudo ".repeat(1000)).effect, Effect::Changes);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn nothing_that_follows_hides_a_deletion(
            tail in r#"(oc |exec |sh |-c |-- |-n |xargs |patch |-p |for |a=b|\$\(|<<|[ '"`()|>&;\n\\#é]){0,40}"#,
        ) {
            let commands = Command::read(&format!("oc delete pod a; {tail}"), &[]);
            prop_assert_eq!(commands[0].effect, Effect::Changes);
            prop_assert!(change_in_prose(&["Run oc delete ", &tail].concat()).is_some());
        }
    }
}
