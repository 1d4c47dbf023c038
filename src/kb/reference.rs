//! Tracker ids and links, each completed from the other.

use crate::model::Reference;
use crate::tables::Tracker;

/// Reads an id, a link, or an id followed by its link.
pub fn parse(text: &str, trackers: &[Tracker]) -> Result<Reference, String> {
    let (id, url) = match text.split_once(' ') {
        Some((id, url)) => (id.to_owned(), Some(url.trim().to_owned())),
        None if text.contains("://") => (id_of(text, trackers), Some(text.to_owned())),
        None if is_id(text) => (text.to_owned(), url_of(text, trackers)),
        None => return Err(format!("`{text}` is neither a tracker id nor a link")),
    };
    match url {
        Some(url) if !url.starts_with("https://") && !url.starts_with("http://") => {
            Err(format!("`{url}` is not a web link"))
        }
        url => Ok(Reference { id, url }),
    }
}

fn is_id(text: &str) -> bool {
    text.split_once('-').is_some_and(|(project, number)| {
        project.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit())
            && number.starts_with(|c: char| c.is_ascii_digit())
            && number.chars().all(|c| c.is_ascii_digit() || ":-".contains(c))
    })
}

fn url_of(id: &str, trackers: &[Tracker]) -> Option<String> {
    let (project, number) = id.split_once('-')?;
    let tracker = trackers.iter().find(|tracker| tracker.projects.iter().any(|known| known == project))?;
    Some(format!("{}{}", tracker.link, if tracker.number_only { number } else { id }))
}

fn id_of(url: &str, trackers: &[Tracker]) -> String {
    if let Some((tracker, rest)) = trackers.iter().find_map(|tracker| Some((tracker, url.strip_prefix(&tracker.link)?)))
    {
        let project = tracker.projects.first().filter(|_| tracker.number_only);
        return project.map_or_else(|| rest.to_owned(), |project| format!("{project}-{rest}"));
    }
    let address = url.split_once("://").map_or(url, |(_, address)| address).trim_end_matches('/');
    match address.split('#').flat_map(|part| part.split('/')).collect::<Vec<_>>()[..] {
        ["github.com", owner, project, "pull" | "issues", number, ..] => format!("{owner}/{project}#{number}"),
        ["github.com", owner, project, "commit", hash, ..] => format!("{owner}/{project}@{hash:.10}"),
        ["github.com", owner, project, .., file] => format!("{owner}/{project}:{file}"),
        [site, _, .., page] => format!("{site}/…/{page}"),
        _ => address.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn ids_and_links_complete_each_other() {
        let parse = |text: &str| super::parse(text, &crate::kb::bundled_tables().trackers);
        for id in ["BZ-1892227", "KCS-7116347", "RHSA-2021:0799", "OCPBUGS-575", "CVE-2024-21626"] {
            assert_eq!(parse(&parse(id).unwrap().url.unwrap()).unwrap().id, id);
        }
        assert_eq!(parse("https://github.com/openshift/oc/pull/1520").unwrap().id, "openshift/oc#1520");
        assert_eq!(parse("MON-4270").unwrap().url.unwrap(), "https://redhat.atlassian.net/browse/MON-4270");
        assert_eq!(parse("https://issues.redhat.com/browse/MON-4270").unwrap().id, "MON-4270");
        assert_eq!(parse("OPS-412").unwrap().url, None);
        assert!(parse("X-1 javascript:alert(1)").is_err() && parse("soon").is_err());
    }
}
