//! What a partial object shows, and which pasted line shows it. A field that it does not show is unknown, not absent.

use serde::{Deserialize, Serialize};

use super::Object;
use crate::document::{Node, Shape};

/// What the name of an object starts with if the text does not give it. No real name has capitals.
pub const UNNAMED: &str = "UNNAMED";

#[derive(Default, Serialize, Deserialize)]
pub struct Shown {
    /// One for each line of the object's text, which has one value on each.
    pub parts: Vec<Part>,
    pub lines: Vec<PastedLine>,
    /// Each stretch of text that it was read from: the path, the first line and the last.
    pub stretches: Vec<(String, u32, u32)>,
    /// The headings and cells of its row in a table.
    pub cells: Vec<(String, String)>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Part {
    /// A position in `lines`.
    pub line: usize,
    /// It is a map or a list that may have more than is shown.
    pub is_open: bool,
    /// The keys that an open map is known not to have.
    pub absent: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct PastedLine {
    pub path: String,
    pub line: u32,
    pub text: String,
}

impl Object {
    pub fn is_partial(&self) -> bool {
        self.shown().is_some()
    }

    /// What is known of one of its values, if it is partial.
    pub fn part(&self, node: Node<'_>) -> Option<&Part> {
        self.shown()?.parts.get(node.line().checked_sub(self.line())? as usize)
    }

    /// The line that one of its values was read from.
    pub fn pasted_line(&self, node: Node<'_>) -> Option<&PastedLine> {
        self.shown()?.lines.get(self.part(node)?.line)
    }

    /// Whether one of its maps or lists may have more than is shown.
    pub fn is_open(&self, node: Node<'_>) -> bool {
        self.part(node).is_some_and(|part| part.is_open)
    }

    /// Whether a key that one of its maps lacks may be there all the same.
    pub fn hides(&self, map: Node<'_>, key: &str) -> bool {
        self.part(map).is_some_and(|part| part.is_open && !part.absent.iter().any(|absent| absent == key))
    }

    /// Whether it shows all that is at a dotted path, or that nothing is. A list on the way stands for each item.
    pub fn shows_all(&self, path: &str) -> bool {
        !self.is_partial() || self.shows_below(self.root(), path)
    }

    fn shows_below(&self, node: Node<'_>, path: &str) -> bool {
        let (step, rest) = path.split_once('.').unwrap_or((path, ""));
        match node.shape() {
            _ if path.is_empty() => !self.is_open(node),
            Shape::List => !self.is_open(node) && node.items().all(|item| self.shows_below(item, path)),
            _ => node.get(step).map_or_else(|| !self.hides(node, step), |child| self.shows_below(child, rest)),
        }
    }

    /// Whether it shows this condition, or that it has none of the type.
    pub fn shows_condition(&self, name: &str) -> bool {
        self.shows_all("status.conditions")
            || self.root().items_at("status.conditions").any(|it| it.text_at("type").as_deref() == Some(name))
    }
}
