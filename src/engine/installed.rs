//! Whether a product is in the cluster, in which version, and what that means for one of its bugs.

use super::pasted_prose::Stated;
use crate::asking::further_gather;
use crate::expr::{Context, Expression, Value, World};
use crate::index::{InstalledOperator, Kind};
use crate::kb::{Product, ProductTests, Signature, Standing};
use crate::model::{Class, Confidence, FurtherGather, Request};
use crate::text::shell_quote;
use crate::version::Version;

pub struct Installed {
    /// The bundle shows that it is not installed.
    pub is_absent: bool,
    /// The bundle shows that it is.
    pub is_present: bool,
    /// The distribution that the cluster is known to be, if the product is no part of that.
    pub other_distribution: Option<String>,
    /// During an update there are two, and a bug of either can strike.
    versions: Vec<(Version, String)>,
    /// What a ticket names where no object shows a version.
    stated: Stated,
    /// Where its operator runs.
    pub namespace: Option<String>,
    /// What gathers it.
    pub gather: Request,
    pub further_gather: Option<FurtherGather>,
}

impl Installed {
    pub fn find<'a>(world: &'a World<'a>, product: &Product, tests: &'a ProductTests, stated: Stated) -> Self {
        let (cluster, facts) = (world.cluster, world.cluster.facts());
        let named =
            |name: &String| facts.operators.iter().filter(|operator| operator.name == *name).collect::<Vec<_>>();
        let operators = product.operators.iter().map(named).find(|found| !found.is_empty()).unwrap_or_default();
        let mut versions: Vec<String> = match product.platform {
            true => facts.version.iter().chain(&facts.identity.updating_to).cloned().collect(),
            false => operators.iter().map(|operator| operator.version.clone()).collect(),
        };
        if let Some(expression) = tests.version.as_ref().filter(|_| versions.is_empty()) {
            let mut shown = Vec::new();
            expression.evaluate(&Context::new(world), &Value::Null, &[]).unwrap_or_default().flatten_into(&mut shown);
            versions = shown.iter().map(Value::to_string).collect();
        }
        let versions: Vec<_> = versions.into_iter().filter_map(|text| Some((Version::parse(&text)?, text))).collect();

        let kinds: Vec<Kind> = product.kinds.iter().map(|kind| Kind::parse(kind)).collect();
        let is_listed = |kind: &Kind| cluster.coverage(kind, None).is_whole();
        let is_present = !operators.is_empty() || kinds.iter().any(|kind| !cluster.of_kind(kind).is_empty());
        let lacks_kinds = !kinds.is_empty() && kinds.iter().all(|kind| cluster.serves(kind) == Some(false));
        let is_served = kinds.iter().any(|kind| cluster.serves(kind) == Some(true));
        let lacks_operator = !product.operators.is_empty()
            && is_listed(&Kind::parse("ClusterServiceVersion.operators.coreos.com"))
            && !is_served;
        let other_distribution = product.not_on.iter().find(|it| !is_present && !is_served && it.runs(cluster));
        let holds = |test: &'a Expression| matches!(test.holds(&Context::new(world), &Value::Null, &[]), Ok(true));
        let elsewhere = product.elsewhere.as_ref().filter(|_| tests.is_elsewhere.as_ref().is_some_and(holds));
        let gather = gather(product, &operators, versions.first());
        let lacks_own_gather = !operators.is_empty()
            && kinds.first().is_some_and(|kind| cluster.of_kind(kind).is_empty() && !is_listed(kind))
            && !facts.was_asked(&gather);
        let reason = format!("{} is installed, but its own objects were not gathered.", product.name);
        Self {
            is_absent: elsewhere.is_some() || (!is_present && (lacks_kinds || lacks_operator)),
            is_present,
            other_distribution: other_distribution.map(|it| it.name.clone()),
            further_gather: match elsewhere {
                Some(it) => {
                    Some(FurtherGather { reason: it.reason.clone(), command: it.command.clone(), request: None })
                }
                None => lacks_own_gather.then(|| further_gather(reason, gather.clone())),
            },
            gather,
            namespace: operators.first().map(|operator| operator.namespace.clone()),
            stated: if versions.is_empty() { stated } else { Stated::default() },
            versions,
        }
    }

    pub fn version(&self) -> Option<Version> {
        self.versions.first().map(|(version, _)| *version)
    }

    /// What a ticket says is running, unless it may speak of a plan.
    pub fn stated_version(&self) -> Option<String> {
        (!self.stated.versions.is_empty() && !self.stated.may_be_planned).then(|| listed(&self.stated.versions))
    }

    /// None where the version is not known.
    pub fn standing(&self, signature: &Signature, product: &Product) -> Option<Standing> {
        self.versions.iter().map(|(version, _)| signature.exposure.standing(*version, product)).max()
    }

    fn stated_standing(&self, signature: &Signature, product: &Product) -> Option<Standing> {
        self.stated.versions.iter().map(|(version, _)| signature.exposure.standing(*version, product)).max()
    }

    /// Whether a ticket says that a version runs which does not have this problem.
    pub fn is_spared_as_stated(&self, signature: &Signature, product: &Product) -> bool {
        !self.stated.may_be_planned && self.stated_standing(signature, product) == Some(Standing::RuledOut)
    }

    /// An update cannot be turned back, so the version that it leads to counts.
    pub fn nearest_fix(&self, signature: &Signature, product: &Product) -> Option<String> {
        let newest = self.versions.iter().map(|(version, _)| *version).max_by_key(|it| (it.stream, it.patch))?;
        Some(signature.exposure.nearest_fix(newest, product)?.name(product))
    }

    /// The most that a match can claim on this version, with the reason if that is less than certainty.
    pub fn ceiling(&self, signature: &Signature, product: &Product) -> Option<(Confidence, String)> {
        let exposure = &signature.exposure;
        let depends_on_version =
            signature.class == Class::Bug || !exposure.affected.is_empty() || !exposure.fixed.is_empty();
        if let Some(Standing::RuledOut | Standing::ProbablyFixed) = self.stated_standing(signature, product) {
            return Some((Confidence::Possible, self.describe(signature, product)));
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
        if let Some(other) = &self.other_distribution {
            return format!("The cluster is {other}, not {name}.");
        }
        let stated = |verdict| format!("The text names {name} {}, which {verdict}", listed(&self.stated.versions));
        match self.stated_standing(signature, product) {
            Some(Standing::RuledOut) => {
                return stated("does not have this problem. If that is what runs, the cause is another.");
            }
            Some(Standing::ProbablyFixed) => return stated("should already have the fix."),
            Some(Standing::Affected) => return stated("is affected."),
            _ => {}
        }
        match self.standing(signature, product) {
            None if self.is_absent => format!("{name} is not installed."),
            None => format!("No object shows the version of {name}, so check that yours is affected."),
            Some(Standing::RuledOut) => format!("{name} {versions} does not have this problem."),
            Some(Standing::ProbablyFixed) => format!("{name} {versions} should already have the fix."),
            Some(Standing::Unstated) => {
                format!("This knowledge base does not record whether {name} {versions} is affected.")
            }
            Some(Standing::Affected) => format!("{name} {versions} is affected."),
        }
    }
}

/// The image that the operator names, or else the published one for its version. Until the product is known to be
/// installed, a default gather will tell whether it is.
fn gather(product: &Product, operators: &[&InstalledOperator], version: Option<&(Version, String)>) -> Request {
    let Some((version, full)) = version.filter(|_| !product.platform) else { return Request::DEFAULT_GATHER };
    // The version goes into a command, so only what a version can hold is let through.
    let full: String = full.chars().take_while(|c| c.is_ascii_alphanumeric() || ".-".contains(*c)).collect();
    let fill = |text: &str| text.replace("{stream}", &version.stream.to_string()).replace("{version}", &full);
    let named = operators.iter().find_map(|operator| operator.gather_image.clone());
    let namespace = operators.first().map(|operator| operator.namespace.as_str());
    match (named.or_else(|| product.image_for(*version).map(fill)), &product.gather, namespace) {
        (Some(image), ..) => Request::Image { image },
        (_, Some(command), _) if namespace.is_some() || !command.contains("{namespace}") => Request::Command {
            command: fill(command).replace("{namespace}", &shell_quote(namespace.unwrap_or_default())),
        },
        (_, _, Some(namespace)) => Request::Namespace { name: namespace.to_owned() },
        _ => Request::DEFAULT_GATHER,
    }
}

fn listed(versions: &[(Version, String)]) -> String {
    versions.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join(" or ")
}
