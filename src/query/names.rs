//! From the words on a command line to kinds and objects, with a useful complaint when there is no such thing.

use super::{QueryError, Result, fits, suggestion, wrong};
use crate::index::{Cluster, Coverage, CoverageState, Kind, Object};

/// A kind, and the one object of it that was named, if any.
pub type Target<'w> = (Kind, Option<&'w str>);

/// Reads `pods,svc`, `pod a b` or `pod/a svc/b`.
pub fn targets<'w>(cluster: &Cluster, words: &'w [String]) -> Result<Vec<Target<'w>>> {
    let Some((kinds, names)) = words.split_first() else { return Ok(Vec::new()) };
    if words.iter().any(|word| word.contains('/')) {
        let target = |word: &'w String| match word.split_once('/') {
            Some((name_of_kind, name)) => Ok((kind(cluster, name_of_kind)?, Some(name))),
            None => wrong(format!("write either KIND NAME or KIND/NAME, not both: \"{word}\" stands alone")),
        };
        return words.iter().map(target).collect();
    }
    let mut targets = Vec::new();
    for word in kinds.split(',').filter(|word| !word.is_empty()) {
        match names {
            [] if word == "all" => {
                targets.extend(cluster.tables().views.all.iter().map(|kind| (Kind::parse(kind), None)))
            }
            [] => targets.push((kind(cluster, word)?, None)),
            _ => {
                let kind = kind(cluster, word)?;
                targets.extend(names.iter().map(|name| (kind.clone(), Some(&**name))));
            }
        }
    }
    Ok(targets)
}

/// Reads `deploy`, `deployments.apps`, `deployments.v1.apps`, or the start of a group as in `network.operator`.
pub fn kind(cluster: &Cluster, word: &str) -> Result<Kind> {
    let found = match word.split_once('.') {
        None => cluster.kind_for(None, word),
        Some((name, group)) => {
            let (version, rest) = group.split_once('.').unwrap_or((group, ""));
            let is_version =
                version.strip_prefix('v').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
            let longer = cluster.kinds().map(|kind| &*kind.group).filter(|known| known.starts_with(group));
            let mut groups = [group].into_iter().chain(is_version.then_some(rest)).chain(longer);
            groups.find_map(|group| cluster.kind_for(Some(group), name))
        }
    };
    found.ok_or_else(|| {
        let name = word.split('.').next().unwrap_or(word).to_ascii_lowercase();
        let guess = suggestion(&name, cluster.kind_names());
        QueryError(format!("the bundle shows no resource type \"{word}\"{guess}"))
    })
}

/// `deployment.apps/web`.
pub fn qualified(object: &Object) -> String {
    format!("{}/{}", object.kind().to_string().to_ascii_lowercase(), object.name())
}

/// The one namespace that a `-n` names, unless it is a glob.
pub fn exact(namespace: Option<&str>) -> Option<&str> {
    namespace.filter(|namespace| !namespace.contains('*'))
}

/// As with `oc`, `-n` does not bear on a kind that has no namespaces.
pub fn scoped<'n>(cluster: &Cluster, kind: &Kind, namespace: Option<&'n str>) -> Option<&'n str> {
    namespace.filter(|_| cluster.namespaced(kind) != Some(false))
}

/// The object of this name: the only one in the namespaces that fit. With none given, one in `default` comes first.
pub fn object<'c>(cluster: &'c Cluster, kind: &Kind, glob: Option<&str>, name: &str) -> Result<&'c Object> {
    let glob = scoped(cluster, kind, glob);
    if let Some(object) = cluster.get(kind, glob.unwrap_or("default"), name) {
        return Ok(object);
    }
    let (all, resource) = (cluster.of_kind(kind), cluster.resource(kind));
    let (within, elsewhere): (Vec<_>, Vec<_>) =
        all.iter().filter(|object| object.name() == name).partition(|object| fits(glob, object.namespace()));
    let try_with = |objects: &[&Object]| {
        let places: Vec<_> = objects.iter().take(5).map(|object| object.namespace()).collect();
        format!("; try -n with {}", places.join(", "))
    };
    let hint = match (&within[..], &elsewhere[..]) {
        ([only], _) => return Ok(only),
        ([], []) => suggestion(name, all.iter().filter(|object| fits(glob, object.namespace())).map(Object::name)),
        ([], _) => try_with(&elsewhere),
        _ => return wrong(format!("several namespaces have {resource} \"{name}\"{}", try_with(&within))),
    };
    let coverage = cluster.coverage_of(kind, exact(glob).unwrap_or_default(), name);
    if coverage.is_whole() {
        return wrong(format!("{resource} \"{name}\" not found{hint}{}", if_inferred(&coverage)));
    }
    wrong(format!("{resource} \"{name}\" not found, but perhaps it was not gathered: {}{hint}", coverage.reason))
}

/// A line to follow a claim of absence that no file in the bundle proves.
fn if_inferred(coverage: &Coverage) -> String {
    match coverage.state {
        CoverageState::Inferred => format!("\nThat is inferred: {}.", coverage.reason),
        _ => String::new(),
    }
}

/// Says of an empty listing whether there are none, or they were not gathered.
pub fn nothing_found(cluster: &Cluster, kind: &Kind, namespace: Option<&str>) -> String {
    let namespace = exact(scoped(cluster, kind, namespace));
    let (coverage, resource) = (cluster.coverage(kind, namespace), cluster.resource(kind));
    let hint = namespace.map(|namespace| namespace_hint(cluster, namespace)).unwrap_or_default();
    let claim = match (coverage.state, namespace) {
        (CoverageState::Unknown, _) => format!("Unknown: {resource} were not gathered, as {}{hint}", coverage.reason),
        (CoverageState::Partial, _) => {
            format!("None here, but some {resource} were not gathered: {}{hint}", coverage.reason)
        }
        (_, Some(namespace)) if hint.is_empty() => format!("No resources found in {namespace} namespace."),
        (_, Some(namespace)) => format!("No resources found in {namespace} namespace{hint}"),
        (_, None) => "No resources found".into(),
    };
    claim + &if_inferred(&coverage)
}

/// A guess at what was meant, if the bundle knows nothing of this namespace.
pub fn namespace_hint(cluster: &Cluster, namespace: &str) -> String {
    let declared = cluster.of_kind(&Kind::parse("Namespace")).iter().map(Object::name);
    let mut known: Vec<_> = cluster.objects().iter().map(Object::namespace).chain(declared).collect();
    known.dedup();
    let is_no_slip = namespace == "default" || namespace.contains('*') || known.contains(&namespace);
    if is_no_slip { String::new() } else { suggestion(namespace, known) }
}
