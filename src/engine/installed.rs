//! Whether a product is in the cluster, in which version, and what that means for one of its bugs.

use crate::expr::{Context, Expression, Value, World};
use crate::index::Kind;
use crate::kb::{Product, Signature, Standing};
use crate::model::{Class, Confidence, FurtherGather};
use crate::version::Version;

pub struct Installed {
    /// The bundle shows that it is not installed.
    pub is_absent: bool,
    /// During an update there are two, and a bug of either can strike.
    versions: Vec<(Version, String)>,
    /// What a ticket names where no object shows a version. It may be a plan or the past, so it rules nothing out.
    stated: Vec<(Version, String)>,
    /// Where its operator runs.
    pub namespace: Option<String>,
    /// The command that gathers it.
    pub gather: String,
    lacks_own_gather: bool,
}

impl Installed {
    pub fn find<'a>(
        world: &'a World<'a>,
        product: &Product,
        version: Option<&Expression>,
        stated: Vec<(Version, String)>,
    ) -> Self {
        let (cluster, facts) = (world.cluster, world.cluster.facts());
        let named =
            |name: &String| facts.operators.iter().filter(|operator| operator.name == *name).collect::<Vec<_>>();
        let operators = product.operators.iter().map(named).find(|found| !found.is_empty()).unwrap_or_default();
        let mut versions: Vec<String> = match product.platform {
            true => facts.version.iter().chain(&facts.identity.updating_to).cloned().collect(),
            false => operators.iter().map(|operator| operator.version.clone()).collect(),
        };
        if let Some(expression) = version.filter(|_| versions.is_empty()) {
            let mut shown = Vec::new();
            expression.evaluate(&Context::new(world), &Value::Null, &[]).unwrap_or_default().flatten_into(&mut shown);
            versions = shown.iter().map(Value::to_string).collect();
        }
        let versions: Vec<_> = versions.into_iter().filter_map(|text| Some((Version::parse(&text)?, text))).collect();

        let kinds: Vec<Kind> = product.kinds.iter().map(|kind| Kind::parse(kind)).collect();
        let is_listed = |kind: &Kind| cluster.coverage(kind, None).is_whole();
        let is_present = !operators.is_empty() || kinds.iter().any(|kind| !cluster.of_kind(kind).is_empty());
        let lacks_kinds = !kinds.is_empty() && kinds.iter().all(|kind| cluster.serves(kind) == Some(false));
        let lacks_operator = !product.operators.is_empty()
            && is_listed(&Kind::parse("ClusterServiceVersion.operators.coreos.com"))
            && !kinds.iter().any(|kind| cluster.serves(kind) == Some(true));
        let (stream, full) =
            versions.first().map_or(("STREAM".into(), "VERSION"), |(v, text)| (v.stream.to_string(), text));
        let namespace = operators.first().map(|operator| operator.namespace.clone());
        // The version goes into a command, so only what a version can hold is let through.
        let full: String = full.chars().take_while(|c| c.is_ascii_alphanumeric() || ".-".contains(*c)).collect();
        let place = crate::text::shell_quote(namespace.as_deref().unwrap_or("NAMESPACE")).into_owned();
        Self {
            is_absent: !is_present && (lacks_kinds || lacks_operator),
            lacks_own_gather: !operators.is_empty()
                && kinds.first().is_some_and(|kind| cluster.of_kind(kind).is_empty() && !is_listed(kind)),
            gather: product
                .gather
                .replace("{stream}", &stream)
                .replace("{version}", &full)
                .replace("{namespace}", &place),
            namespace,
            stated: if versions.is_empty() { stated } else { Vec::new() },
            versions,
        }
    }

    pub fn version(&self) -> Option<Version> {
        self.versions.first().map(|(version, _)| *version)
    }

    /// None where the version is not known.
    pub fn standing(&self, signature: &Signature, product: &Product) -> Option<Standing> {
        self.versions.iter().map(|(version, _)| signature.exposure.standing(*version, product)).max()
    }

    /// The most that a match can claim on this version, with the reason if that is less than certainty.
    pub fn ceiling(&self, signature: &Signature, product: &Product) -> Option<(Confidence, String)> {
        let exposure = &signature.exposure;
        let depends_on_version =
            signature.class == Class::Bug || !exposure.affected.is_empty() || !exposure.fixed.is_empty();
        let is_spared = |(version, _): &(Version, String)| exposure.standing(*version, product) == Standing::RuledOut;
        if !self.stated.is_empty() && self.stated.iter().all(is_spared) {
            let (name, versions) = (&product.name, listed(&self.stated));
            let doubt = format!(
                "The text names {name} {versions}, which does not have this problem. If that is what runs, the cause is another."
            );
            return Some((Confidence::Possible, doubt));
        }
        let confidence = match self.standing(signature, product) {
            Some(Standing::ProbablyFixed) => Confidence::Possible,
            Some(Standing::Unstated) | None if depends_on_version => Confidence::Likely,
            _ => return None,
        };
        Some((confidence, self.describe(signature, product)))
    }

    pub fn describe(&self, signature: &Signature, product: &Product) -> String {
        let versions = listed(&self.versions);
        let name = &product.name;
        match self.standing(signature, product) {
            None if self.is_absent => format!("{name} is not installed."),
            None => format!("No object shows the version of {name}, so check that yours is affected."),
            Some(Standing::RuledOut) => format!("{name} {versions} does not have this problem."),
            Some(Standing::ProbablyFixed) => format!("{name} {versions} should already have the fix."),
            Some(Standing::Unstated) => format!("The sources do not say whether {name} {versions} is affected."),
            Some(Standing::Affected) => format!("{name} {versions} is affected."),
        }
    }

    pub fn further_gather(&self, product: &Product) -> Option<FurtherGather> {
        self.lacks_own_gather.then(|| FurtherGather {
            reason: format!("{} is installed, but its own objects were not gathered.", product.name),
            command: self.gather.clone(),
        })
    }
}

fn listed(versions: &[(Version, String)]) -> String {
    versions.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" or ")
}
