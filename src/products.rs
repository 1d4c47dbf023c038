//! The versions of the products that findings involve.

use crate::engine::Engine;
use crate::index::{InstalledOperator, Kind};
use crate::kb::Product;
use crate::model::{Class, Finding, ProductVersion, Subject};
use crate::version::Version;

/// Of one finding's subjects. Those further on are more of the same.
const MOST_SUBJECTS: usize = 20;
/// OLM's own, whose version is no release of anything.
const PACKAGE_SERVER: &str = "packageserver";

/// The platform first, and then the others in the order of their first finding.
pub fn involved(engine: &Engine<'_>, findings: &[Finding]) -> Vec<ProductVersion> {
    let facts = engine.world.cluster.facts();
    let platform = [("OpenShift", &facts.version), ("Kubernetes", &facts.identity.kubernetes_version)];
    let known = |(name, version): (&str, &Option<String>)| {
        Some(ProductVersion { name: name.into(), version: version.clone()?, findings: Vec::new() })
    };
    let mut products: Vec<_> = platform.into_iter().filter_map(known).collect();
    for finding in findings.iter().filter(|finding| finding.class != Class::Noise) {
        for (name, version) in of_finding(engine, finding) {
            match products.iter_mut().find(|it| it.name == name && it.version == version) {
                Some(product) if product.findings.last() == Some(&finding.id) => {}
                Some(product) => product.findings.push(finding.id.clone()),
                None => products.push(ProductVersion { name, version, findings: vec![finding.id.clone()] }),
            }
        }
    }
    products
}

fn of_finding(engine: &Engine<'_>, finding: &Finding) -> Vec<(String, String)> {
    let (kb, installed) = (engine.kb, &engine.world.cluster.facts().operators);
    let subjects = &finding.subjects[..finding.subjects.len().min(MOST_SUBJECTS)];
    let own = kb.signature(&finding.signature).map(|it| it.product);
    let operators: Vec<_> = installed
        .iter()
        .filter(|operator| operator.name != PACKAGE_SERVER && !operator.version.is_empty())
        .filter(|operator| subjects.iter().any(|subject| belongs_to(engine, subject, operator)))
        .collect();
    let defines = |product: &Product, subject: &Subject| {
        product.kinds.iter().any(|kind| Kind::parse(kind).is(&subject.group, &subject.kind))
    };
    let mut versions = Vec::new();
    for (at, product) in kb.products.iter().enumerate().filter(|(_, product)| !product.platform) {
        if own == Some(at) || subjects.iter().any(|subject| defines(product, subject)) {
            let operator = product.operators.iter().find_map(|name| installed.iter().find(|it| it.name == *name));
            let version = operator.map(|it| it.version.clone());
            let version = version.or_else(|| {
                let Version { stream, patch } = engine.version_of(at)?;
                Some(patch.map_or_else(|| stream.to_string(), |patch| format!("{stream}.{patch}")))
            });
            versions.extend(version.map(|version| (name_at(product, &version).clone(), version)));
        }
    }
    for operator in operators {
        let product = kb.products.iter().find(|it| !it.platform && it.operators.first() == Some(&operator.name));
        versions.push((
            product.map_or(&operator.name, |it| name_at(it, &operator.version)).clone(),
            operator.version.clone(),
        ));
    }
    versions
}

/// An upstream project goes by its operator's name.
fn name_at<'p>(product: &'p Product, version: &str) -> &'p String {
    let streams = product.first_version.as_deref().and_then(Version::parse).zip(Version::parse(version));
    let is_upstream = streams.is_some_and(|(first, own)| own.stream < first.stream);
    product.operators.first().filter(|_| is_upstream).unwrap_or(&product.name)
}

/// Where operators share a namespace, only a name or an owner tells whose an object is.
fn belongs_to(engine: &Engine<'_>, subject: &Subject, operator: &InstalledOperator) -> bool {
    if subject.namespace.as_ref() != Some(&operator.namespace) {
        return false;
    }
    let installed = &engine.world.cluster.facts().operators;
    let is_named = |subject: &Subject| subject.name.starts_with(&operator.name);
    installed.iter().all(|other| other.namespace != operator.namespace || other.name == operator.name)
        || is_named(subject)
        || engine.world.owners(subject).iter().any(is_named)
}
