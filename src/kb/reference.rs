//! Tracker ids and links, each completed from the other.

use crate::model::Reference;

const BUGZILLA: &str = "https://bugzilla.redhat.com/show_bug.cgi?id=";
const SOLUTIONS: &str = "https://access.redhat.com/solutions/";
const ERRATA: &str = "https://access.redhat.com/errata/";
const JIRA: &str = "https://issues.redhat.com/browse/";

/// Reads an id, a link, or an id followed by its link.
pub fn parse(text: &str) -> Result<Reference, String> {
    let (id, url) = match text.split_once(' ') {
        Some((id, url)) => (id.to_owned(), url.trim().to_owned()),
        None if text.contains("://") => (id_of(text), text.to_owned()),
        None => (text.to_owned(), url_of(text).ok_or_else(|| format!("`{text}` is neither a tracker id nor a link"))?),
    };
    if !url.starts_with("https://") && !url.starts_with("http://") {
        return Err(format!("`{url}` is not a web link"));
    }
    Ok(Reference { id, url: Some(url) })
}

fn url_of(id: &str) -> Option<String> {
    let (project, number) = id.split_once('-')?;
    let is_id = project.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit())
        && number.starts_with(|c: char| c.is_ascii_digit())
        && number.chars().all(|c| c.is_ascii_digit() || c == ':');
    is_id.then(|| match project {
        "BZ" => format!("{BUGZILLA}{number}"),
        "KCS" => format!("{SOLUTIONS}{number}"),
        "RHSA" | "RHBA" | "RHEA" => format!("{ERRATA}{id}"),
        _ => format!("{JIRA}{id}"),
    })
}

fn id_of(url: &str) -> String {
    for (site, prefix) in [(BUGZILLA, "BZ-"), (SOLUTIONS, "KCS-"), (ERRATA, ""), (JIRA, "")] {
        if let Some(rest) = url.strip_prefix(site) {
            return format!("{prefix}{rest}");
        }
    }
    let address = url.split_once("://").map_or(url, |(_, address)| address).trim_end_matches('/');
    match address.split(['/', '#']).collect::<Vec<_>>()[..] {
        ["github.com", owner, project, "pull" | "issues", number, ..] => format!("{owner}/{project}#{number}"),
        ["github.com", owner, project, "commit", hash, ..] => format!("{owner}/{project}@{hash:.10}"),
        ["github.com", owner, project, .., file] => format!("{owner}/{project}:{file}"),
        [site, _, .., page] => format!("{site}/…/{page}"),
        _ => address.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_and_links_complete_each_other() {
        for id in ["BZ-1892227", "KCS-7116347", "RHSA-2021:0799", "OCPBUGS-575"] {
            assert_eq!(parse(&parse(id).unwrap().url.unwrap()).unwrap().id, id);
        }
        assert_eq!(parse("https://github.com/openshift/oc/pull/1520").unwrap().id, "openshift/oc#1520");
        assert!(parse("X-1 javascript:alert(1)").is_err() && parse("soon").is_err());
    }
}
