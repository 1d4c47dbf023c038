//! Where tracker ids lead.

use serde::Deserialize;

use super::Table;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tracker {
    pub projects: Vec<String>,
    pub link: String,
    #[serde(default)]
    pub number_only: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrackersFile {
    #[serde(rename = "format")]
    _format: u32,
    trackers: Vec<Tracker>,
}

/// The first that fits is used, so a later file's come first.
impl Table for Vec<Tracker> {
    const NAME: &str = "trackers";
    type File = TrackersFile;

    fn add(&mut self, file: TrackersFile) -> Result<(), String> {
        let is_web_link = |link: &str| link.starts_with("https://") || link.starts_with("http://");
        if let Some(tracker) = file.trackers.iter().find(|tracker| !is_web_link(&tracker.link)) {
            return Err(format!("`{}` is not a web link", tracker.link));
        }
        self.splice(..0, file.trackers);
        Ok(())
    }
}
