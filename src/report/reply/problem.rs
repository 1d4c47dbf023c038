//! What a reply says of the one problem that it gives in full.

use super::{Detail, Step, words};
use crate::engine::message_in;
use crate::model::{
    Class, ClusterReport, Confidence, Effect, Evidence, EvidenceForm, EvidenceSource, Finding, Severity, Subject,
    Trail, Workaround,
};
use crate::report::chain::{Chain, Link};
use crate::report::wording::{self, some_of};
use crate::report::{about, advice, escape};
use crate::text::shorten;

/// A team's own tracker is not for its customers.
const PUBLIC_SITES: [&str; 4] = [
    "https://access.redhat.com/",
    "https://bugzilla.redhat.com/",
    "https://issues.redhat.com/",
    "https://redhat.atlassian.net/",
];

pub(super) struct Problem<'c, 'a> {
    pub cluster: &'a ClusterReport,
    pub chain: &'c Chain<'a>,
    /// The path to it from what the customer complains about.
    pub trail: Option<&'a Trail>,
    pub detail: Detail,
}

/// A title for a list, where nothing else can say that it is in doubt.
pub(super) fn title(finding: &Finding) -> String {
    let title = words::title(finding);
    if wording::is_possible(finding) { format!("{title} (not confirmed)") } else { title }
}

impl<'a> Problem<'_, 'a> {
    /// It is only an error in a text, which fits nothing that is known.
    fn is_bare_error(&self) -> bool {
        let root = self.chain.root;
        root.class == Class::Symptom && root.subjects.iter().all(|it| it.kind == "Text") && root.error.is_some()
    }

    /// The cause, cut where it begins to quote the error.
    fn cause(&self) -> (&'a str, &'a str) {
        let Finding { cause, error, .. } = self.chain.root;
        let quoted = error.as_ref().and_then(|error| cause.find(error.text.trim_end_matches('.')));
        let lead = quoted.filter(|&at| cause[..at].ends_with(": "));
        cause.split_at(lead.map_or(cause.len(), |at| cause[..at].rfind(". ").map_or(0, |end| end + 2)))
    }

    pub(super) fn found(&self) -> String {
        let root = self.chain.root;
        if self.is_bare_error() {
            return match root.error.as_ref().and_then(|error| error.meaning.as_ref()) {
                Some(meaning) => format!("{} The text alone does not show what led to this.", words::prose(meaning)),
                None => "An error that matches no problem that we know. We cannot name its cause yet.".into(),
            };
        }
        // It may start with a name, which must keep its case.
        let title = format!("{}.", shorten(words::title(root).trim_end_matches('.'), 240));
        let standing = match (root.class, root.confidence) {
            (Class::Bug, Confidence::Confirmed) => "This is a known bug.",
            (Class::Bug, Confidence::Likely) => "This is probably a known bug.",
            (Class::Bug, _) => "This is a known bug, and it may be the one that you have.",
            _ => "",
        };
        let doubt = if wording::is_possible(root) { "One possible cause, not confirmed:" } else { "" };
        let cause = words::first_sentences(&words::prose(self.cause().0), self.detail.characters);
        let proof = self.proof();
        let is_told = |subject: &&Subject| {
            [&title, &cause, &proof].iter().any(|text| text.contains(&subject.to_string()))
                || (title.contains(&subject.name) && (subject.namespace.is_none() || root.subjects.len() == 1))
        };
        let are_all_told = root.subjects.iter().all(|subject| is_told(&subject));
        let named: Vec<_> = root.subjects.iter().filter(|it| words::is_real(it) && !are_all_told).collect();
        let affected = (!named.is_empty()).then(|| {
            let names = named.iter().map(|subject| shorten(&subject.to_string(), 140).into_owned());
            format!("This concerns {}.", some_of(names, self.detail.items.clamp(1, 2), ", "))
        });
        words::join([doubt.into(), title, standing.into(), cause, affected.unwrap_or_default()])
    }

    pub(super) fn why(&self) -> String {
        words::join([self.proof(), self.effects(), self.doubt()])
    }

    fn proof(&self) -> String {
        let root = self.chain.root;
        let quoted = match (&root.error, self.cause().1) {
            (Some(error), _) if self.is_bare_error() => {
                format!("Your text has the error: {}.", error.text.trim_end_matches('.'))
            }
            (_, "") => return self.quotations(),
            (_, quoted) => quoted.to_owned(),
        };
        // Apart from the cause, "its" has nothing to refer to.
        let object = root.evidence.iter().find_map(|piece| piece.object.as_ref()).filter(|it| words::is_real(it));
        let quoted = match quoted.strip_prefix("Its status says").zip(object) {
            Some((rest, object)) if root.subjects.len() == 1 || self.is_quoted_from(object) => {
                format!("The status of {object} says{rest}")
            }
            _ => quoted.replacen("Its status says", "The cluster reports", 1),
        };
        words::first_sentences(&words::prose(&quoted), self.detail.characters)
    }

    fn is_quoted_from(&self, object: &Subject) -> bool {
        let root = self.chain.root;
        let mut own = root.evidence.iter().filter(|piece| piece.object.as_ref() == Some(object));
        own.any(|piece| root.error.as_ref().is_some_and(|error| piece.text.contains(error.text.trim_matches('…'))))
    }

    /// One from each of the first few places.
    fn quotations(&self) -> String {
        let all = &self.chain.root.evidence;
        let is_telling = |it: &&Evidence| !it.text.starts_with("name: ") && !it.text.contains("base64,[masked]");
        let mut pieces: Vec<&Evidence> = all.iter().filter(is_telling).collect();
        pieces.extend(all.first().filter(|_| pieces.is_empty()));
        // Of the lines of a text that fit, the one that complains tells most.
        let complains = |text: &str| ["error", "fatal", "fail"].iter().any(|it| text.to_lowercase().contains(it));
        pieces.sort_by_key(|piece| piece.source == EvidenceSource::Text && !complains(&piece.text));
        let mut quoted = Vec::<String>::new();
        let mut places = Vec::new();
        for piece in pieces {
            let is_line = matches!(piece.source, EvidenceSource::Log | EvidenceSource::Text);
            let message = message_in(piece, &piece.text).filter(|_| is_line || piece.text.contains(", message: "));
            let text = wording::short_digests(&escape::one_line(message.as_ref().unwrap_or(&piece.text)));
            let is_repeat = places.contains(&&piece.label) || quoted.iter().any(|it| it.contains(&text));
            let used: usize = quoted.iter().map(String::len).sum();
            if !is_repeat
                && (quoted.is_empty()
                    || (quoted.len() < self.detail.items && used + text.len() < self.detail.characters / 2))
            {
                quoted.push(quotation(piece, &words::first_sentences(&text, self.detail.characters.min(320))));
                places.push(&piece.label);
            }
        }
        quoted.join(" ")
    }

    /// The path from the complaint, or else the symptoms that the customer is likeliest to have seen.
    fn effects(&self) -> String {
        if let Some((trail, about)) = self.trail.zip(self.cluster.about.as_ref()) {
            let mut objects: Vec<_> = trail.hops.iter().map(|hop| &hop.subject).collect();
            objects.dedup();
            let between = objects.get(1..objects.len() - usize::from(!objects.is_empty())).unwrap_or_default();
            let between = between.iter().map(|it| shorten(&format!("{} {}", it.kind, it.name), 100).into_owned());
            let (name, between) = (about::name(about), some_of(between, 2 * self.detail.items.max(1), ", "));
            return match objects.len() {
                0 | 1 => String::new(),
                2 => format!("This affects {name}."),
                _ => format!("This affects {name}, through {between}."),
            };
        }
        let mut symptoms: Vec<_> =
            self.chain.symptoms.iter().filter(|it| it.finding.severity > Severity::Info).collect();
        symptoms.retain(|link| !link.finding.shares_its_cause && link.finding.class == Class::Symptom);
        symptoms.retain(|link| link.finding.subjects.first().is_none_or(|it| !self.chain.root.subjects.contains(it)));
        let is_operator = |finding: &Finding| finding.subjects.iter().any(|it| it.kind == "ClusterOperator");
        symptoms.sort_by_key(|link| std::cmp::Reverse((link.finding.severity, is_operator(link.finding), link.depth)));
        // Without the symptom that most others follow from, the way from the cause to them is hard to believe.
        if let Some(bridge) = self.bridge() {
            symptoms.retain(|link| link.finding.id != bridge.finding.id);
            symptoms.insert(0, bridge);
        }
        let mut titles = Vec::new();
        for title in symptoms.iter().map(|link| shorten(&title(link.finding), 120).into_owned()) {
            titles.extend((!titles.contains(&title)).then_some(title));
        }
        if titles.is_empty() || self.detail.items == 0 {
            return String::new();
        }
        let explains =
            if self.chain.root.confidence == Confidence::Confirmed { "also explains" } else { "would also explain" };
        format!("This {explains}: {}.", some_of(titles.into_iter(), self.detail.items, "; "))
    }

    /// The deepest symptom that more than half of the others follow from.
    fn bridge(&self) -> Option<&Link<'a>> {
        let all = &self.chain.symptoms;
        let carries_most = |(at, link): &(usize, &Link<'_>)| {
            2 * all[at + 1..].iter().take_while(|it| it.depth > link.depth).count() > all.len()
        };
        all.iter()
            .enumerate()
            .rfind(carries_most)
            .map(|(_, link)| link)
            .filter(|it| it.finding.severity > Severity::Info)
    }

    fn doubt(&self) -> String {
        let root = self.chain.root;
        let caveats = wording::caveats(root).into_iter().filter_map(|caveat| words::caveat(&caveat));
        let caveats = words::join(caveats.take(self.detail.items.max(1)).map(|it| shorten(&it, 240).into_owned()));
        match root.confidence {
            Confidence::Confirmed => caveats,
            _ if self.is_bare_error() => String::new(),
            _ if caveats.is_empty() => "The data fits this cause, but does not prove it.".into(),
            _ => format!("We are not certain. {caveats}"),
        }
    }

    /// The workaround, if it has commands that change the cluster.
    pub(super) fn change(&self) -> Option<&'a Workaround> {
        let workaround = self.chain.root.workaround.as_ref()?;
        advice::blocks(workaround).iter().any(|block| block.effect == Effect::Changes).then_some(workaround)
    }

    /// Never without its risk, nor from an old saved report that does not tell a command that saves from a change.
    pub(super) fn shows_change(&self) -> bool {
        let is_safe = |it: &Workaround| it.risk.is_some() && it.effects.len() == it.commands.len();
        self.detail.has_steps && self.change().is_some_and(is_safe)
    }

    /// What to do, its risk, and the commands of a change.
    pub(super) fn advice(&self) -> (String, String, Vec<Step>) {
        let root = self.chain.root;
        let text = match &root.workaround {
            _ if self.is_bare_error() => root.error.as_ref().and_then(|error| error.check.as_ref()),
            workaround => workaround.as_ref().map(|workaround| &workaround.text),
        };
        let Some((text, workaround)) = text.zip(root.workaround.as_ref()) else { return Default::default() };
        if !self.detail.has_advice {
            return (
                "The steps are too long for this message. We will send them separately.".into(),
                String::new(),
                Vec::new(),
            );
        }
        let text = words::prose(text);
        let is_of_text = self.cluster.is_text && self.change().is_none();
        let mut parts = vec![if is_of_text { words::without_blanks(&text) } else { text }];
        if wording::is_possible(root) {
            parts
                .insert(0, "Please make no change until the cause is confirmed. For this cause, our advice is:".into());
        } else if !workaround.withheld.is_empty() {
            parts.push(match self.change() {
                Some(_) => "The commands skip some objects.".into(),
                None => "Please do not make this change yet.".into(),
            });
            parts.extend(workaround.withheld.iter().map(|why| words::prose(why)));
        }
        let mut steps = Vec::new();
        if let Some(workaround) = self.change() {
            if self.shows_change() {
                steps = self::steps(workaround);
                parts.extend(wording::reminder(workaround));
            } else {
                parts.push("Please wait with this change. We will send its commands separately.".into());
            }
        }
        let untested = workaround.untested.then(|| "This change is untested.".to_owned());
        (words::join(parts), words::join(workaround.risk.iter().map(|risk| words::prose(risk)).chain(untested)), steps)
    }

    pub(super) fn fix(&self) -> String {
        let root = self.chain.root;
        let releases: Vec<_> = root.nearest_fix.as_ref().map_or_else(|| root.fixed_in.iter().collect(), |it| vec![it]);
        let named = some_of(releases.iter().map(|release| shorten(release, 60).into_owned()), 4, ", ");
        let release = match releases.iter().any(|release| root.fixed_in_inferred.contains(release)) {
            true => format!("Probably {named}. We inferred that from dates, and have not confirmed it."),
            false if !named.is_empty() => format!("{named}."),
            false if root.class == Class::Bug && root.fix.is_none() => "We cannot name one yet.".into(),
            false => String::new(),
        };
        let notes = root.fix.as_ref().filter(|_| release.is_empty() || self.detail.items > 0);
        let notes = notes.map(|fix| words::first_sentences(&words::prose(fix), 2 * self.detail.characters));
        let fix = words::join([release, notes.unwrap_or_default()]);
        let mut links = root.refs.iter().filter_map(|source| escape::web_link(source.url.as_deref()));
        let link = links.find(|url| PUBLIC_SITES.iter().any(|site| url.starts_with(site)));
        match link.filter(|_| !fix.is_empty() && self.detail.items > 0) {
            Some(url) => format!("{fix} See {url}"),
            None => fix,
        }
    }
}

fn quotation(piece: &Evidence, text: &str) -> String {
    let label = shorten(&piece.label, 200);
    let place = match (piece.source, &piece.object) {
        (EvidenceSource::Absence, Some(object)) => return format!("{object} is not in the data."),
        (EvidenceSource::Absence, None) => return words::absence(text),
        (_, Some(object)) if piece.form == EvidenceForm::Composed => return format!("{object} exists."),
        (EvidenceSource::Object, Some(object)) if words::is_real(object) => format!("{object} shows"),
        (EvidenceSource::Log, _) => {
            match label.split_once(" of container ").or_else(|| label.split_once("Journal of ")) {
                Some(("", unit)) => format!("The journal of {unit} says"),
                Some((_, container)) => format!("The log of container {container} says"),
                None => "The log says".into(),
            }
        }
        (EvidenceSource::Event | EvidenceSource::Alert, _) if !label.is_empty() => format!("{label} says"),
        (EvidenceSource::Text, _) => "Your text has".into(),
        _ => "The data shows".into(),
    };
    let (text, mark) = (text.trim_end_matches('.'), if text.contains('"') { "" } else { "\"" });
    format!("{place}: {mark}{text}{mark}{}", if text.ends_with('…') { "" } else { "." })
}

fn steps(workaround: &Workaround) -> Vec<Step> {
    let mut has_changed = false;
    let step = |block: advice::Block<'_>| {
        let caption = match (block.effect, has_changed) {
            (Effect::Reads, false) => "Check first:",
            (Effect::Reads, true) => "Then check the result:",
            (Effect::Saves, false) => "Save a copy before the change:",
            (Effect::Saves, true) => "Then write this file:",
            (Effect::Changes, _) => "This changes the cluster:",
        };
        has_changed |= block.effect == Effect::Changes;
        Step { caption, commands: words::commands(block.commands) }
    };
    advice::blocks(workaround).into_iter().map(step).collect()
}
