//! Finds the lines around each quotation of a finished report. It runs last, so that only what is reported pays.

use foldhash::{HashMap, HashSet};

use crate::document::Node;
use crate::index::{Cluster, File, Kind, Log, ObjectId};
use crate::model::{ClusterReport, Evidence, EvidenceSource, Field, Surroundings};
use crate::text::shorten;

/// How many lines are shown on each side, and how many where that takes in the whole of a value.
const USUAL_LINES: usize = 3;
const MOST_LINES: usize = 6;
/// How many lines or fields away a name can make a value a secret, unless it encloses the value.
const NAMING_REACH: u32 = 12;
/// In plain text, it can be the first line of a private key.
const PLAIN_REACH: usize = 100;
const LONGEST_NEIGHBOUR: usize = 1000;
const LONGEST_QUOTATION: usize = 16_000;
const MOST_QUOTED_LINES: usize = 300;
/// Bytes for one cluster, since each must be masked. Roots are served first.
const BUDGET: usize = 512 * 1024;
/// What looking costs, in the same unit.
const COST_OF_A_LOOK: usize = 256;

pub fn add_surroundings(cluster: &Cluster, report: &mut ClusterReport) {
    let mut findings: Vec<_> = report.findings.iter_mut().collect();
    findings.sort_by_key(|finding| finding.caused_by.is_some());
    let examples = report.unknown_errors.iter_mut().map(|error| &mut error.example);
    let pieces: Vec<_> = findings.into_iter().flat_map(|finding| &mut finding.evidence).chain(examples).collect();
    let places = Places::of(cluster, &pieces);
    let mut budget = BUDGET;
    for piece in pieces {
        if piece.last_field.is_some() {
            piece.surroundings = Some(Box::default());
        }
        if budget > 0 {
            budget = budget.saturating_sub(COST_OF_A_LOOK + places.surround(piece).unwrap_or(0));
        }
    }
}

/// What the quotations were taken from.
struct Places<'c> {
    cluster: &'c Cluster,
    /// By the path and the line of the message.
    events: HashMap<(&'c str, u32), ObjectId>,
    files: HashMap<&'c str, &'c File>,
    logs: HashMap<&'c str, &'c Log>,
}

impl<'c> Places<'c> {
    fn of(cluster: &'c Cluster, pieces: &[&mut Evidence]) -> Self {
        let of_events = pieces.iter().filter(|piece| piece.source == EvidenceSource::Event);
        let lines: HashSet<u64> = of_events.filter_map(|piece| piece.line).collect();
        let events =
            cluster.events().iter().filter(|event| event.keeps_its_text() && lines.contains(&event.line.into()));
        let paths: HashSet<&str> = pieces.iter().map(|piece| piece.path.as_str()).collect();
        Self {
            cluster,
            events: events.filter_map(|event| Some(((&*event.source.path, event.line), event.object?))).collect(),
            files: cluster.files().iter().map(|it| (it.path(), it)).filter(|(path, _)| paths.contains(path)).collect(),
            logs: cluster.logs().iter().map(|it| (&*it.path, it)).filter(|(path, _)| paths.contains(path)).collect(),
        }
    }

    /// Returns how many bytes it added.
    fn surround(&self, piece: &mut Evidence) -> Option<usize> {
        let line = u32::try_from(piece.line?).ok()?;
        let surroundings = match (piece.source, piece.last_field) {
            (EvidenceSource::Object, Some(last)) => {
                let it = piece.object.as_ref()?;
                let namespace = it.namespace.as_deref().unwrap_or_default();
                let object = self.cluster.get(&Kind::new(&it.group, &it.kind), namespace, &it.name)?;
                around(Some(object).filter(|object| object.path() == piece.path)?.root(), line, last)?
            }
            (EvidenceSource::Event, _) => {
                let event = self.cluster.object(*self.events.get(&(piece.path.as_str(), line))?);
                let document = Some(event).filter(|event| !event.is_partial())?.load_whole();
                // Where events share a line, this may be another.
                let says_it = |key| document.root().text_at(key).is_some_and(|text| text == piece.text);
                (says_it("message") || says_it("note")).then(|| around(document.root(), line, line))??
            }
            (EvidenceSource::File, Some(last)) => around(self.files.get(piece.path.as_str())?.root()?, line, last)?,
            (EvidenceSource::File, None) => {
                let text = self.files.get(piece.path.as_str())?.text();
                let at = (line as usize).checked_sub(1)?;
                let first = at.saturating_sub(PLAIN_REACH);
                let lines: Vec<_> = text.lines().take(at + 1 + USUAL_LINES).skip(first).collect();
                return Some(among(piece, &lines, at - first).unwrap_or(0) + text.len() / 256);
            }
            (EvidenceSource::Log, _) if piece.after.is_empty() => {
                let tail = &self.logs.get(piece.path.as_str())?.digest.tail;
                let at = tail.iter().position(|it| it.number == u64::from(line)).filter(|at| *at >= USUAL_LINES)?;
                let is_unbroken = tail.windows(2).all(|pair| pair[0].number + 1 == pair[1].number);
                let lines: Vec<_> = tail.iter().map(|it| it.text.as_str()).collect();
                return is_unbroken.then(|| among(piece, &lines, at))?;
            }
            _ => return None,
        };
        let shown = [&surroundings.before, &surroundings.quoted, &surroundings.after].into_iter().flatten();
        let size = shown.flat_map(|field| &field.lines).chain(&surroundings.above).map(String::len).sum();
        piece.surroundings = Some(Box::new(surroundings));
        Some(size)
    }
}

/// Gives a line of plain text its neighbours. Masking reads all those above it, and keeps the nearest.
fn among(piece: &mut Evidence, lines: &[&str], at: usize) -> Option<usize> {
    if *lines.get(at)? != piece.text || lines.iter().any(|line| line.contains("kind") && line.contains("Secret")) {
        return None;
    }
    let owned = |lines: &[&str]| lines.iter().map(|line| (*line).to_owned()).collect();
    piece.before = owned(&lines[..at]);
    piece.after = owned(&lines[at + 1..lines.len().min(at + 1 + USUAL_LINES)]);
    Some(piece.before.iter().chain(&piece.after).map(String::len).sum())
}

/// A line on which one field or several start.
struct Start<'d> {
    line: u32,
    /// Each with the `name` beside it, if it is a `value`.
    scalars: Vec<(Node<'d>, Option<Node<'d>>)>,
    /// It is the data of a Secret, which may lie within another object.
    is_withheld: bool,
}

/// The fields that start on the lines `first..=last`, between their neighbours. A value is shown whole or not at all.
fn around(root: Node<'_>, first: u32, last: u32) -> Option<Surroundings> {
    let mut walk = Walk { from: first.saturating_sub(NAMING_REACH), last, beyond: 0, starts: Vec::new() };
    (last.checked_sub(first)? as usize <= MOST_QUOTED_LINES).then(|| walk.visit(root, None, false))?;
    let starts = walk.starts;
    let quoted = starts.iter().position(|it| it.line == first)?..starts.iter().position(|it| it.line == last)? + 1;
    // One pass over the text serves all that is near.
    let top = first.saturating_sub(MOST_LINES as u32).max(root.line());
    let near: Vec<&str> = root.lines_from(top).take(MOST_QUOTED_LINES + 3 * MOST_LINES).collect();
    let read = |at: usize| {
        let from = starts[at].line.checked_sub(top)? as usize;
        let end = starts.get(at + 1).map_or(near.len(), |next| (next.line - top) as usize);
        field(&starts[at], near.get(from..end).filter(|_| end <= MOST_QUOTED_LINES + 2 * MOST_LINES)?)
    };

    let mut surroundings =
        Surroundings { quoted: quoted.clone().map(read).collect::<Option<_>>()?, ..Surroundings::default() };
    let is_crowded = |at: usize| starts[at].scalars.len() > 1 && read(at).is_none_or(|it| size(&it) > 200);
    if surroundings.quoted.iter().map(size).sum::<usize>() > LONGEST_QUOTATION || quoted.clone().any(is_crowded) {
        return None;
    }
    let neighbours = |order: &mut dyn Iterator<Item = usize>| {
        let (mut fields, mut lines) = (Vec::new(), 0);
        for field in order.map_while(read) {
            let is_too_long = lines + field.lines.len() > MOST_LINES || size(&field) > LONGEST_NEIGHBOUR;
            if lines >= USUAL_LINES || is_too_long || has_gap(&field) {
                break;
            }
            lines += field.lines.len();
            fields.push(field);
        }
        fields
    };
    surroundings.before = neighbours(&mut (0..quoted.start).rev());
    surroundings.before.reverse();
    surroundings.after = neighbours(&mut (quoted.end..starts.len()));
    let head = |start: &Start<'_>| Some(shorten(root.line_text(start.line)?, 200).into_owned());
    surroundings.above = starts[..quoted.start - surroundings.before.len()].iter().filter_map(head).collect();
    surroundings.below = starts[quoted.end + surroundings.after.len()..].iter().take(3).filter_map(head).collect();

    // What closes a JSON map is no part of its last value.
    let ending = surroundings.quoted.last_mut()?;
    let is_gap = has_gap(ending);
    let own = ending.lines.len() - ending.lines[1..].iter().rev().take_while(|line| is_filler(line)).count();
    let closing = Field { lines: ending.lines.split_off(own), ..Field::default() };
    match is_gap {
        true => surroundings.after.clear(),
        false => surroundings.after.insert(0, closing),
    }
    (!surroundings.quoted.iter().any(has_gap)).then_some(surroundings)
}

fn field(start: &Start<'_>, lines: &[&str]) -> Option<Field> {
    let head = lines.first().filter(|_| !start.is_withheld)?;
    let mut decoded = Vec::new();
    for (node, name, text) in start.scalars.iter().filter_map(|(node, name)| Some((node, name, node.text()?))) {
        // It may be a whole Secret, as in `last-applied-configuration`.
        if text.contains("Secret") && text.contains("kind") && (text.contains("data") || text.contains("Data")) {
            return None;
        }
        decoded.extend(name.and_then(Node::text).map(|name| format!("name: {name}\nvalue: {text}")));
        if !head.contains(&*text) {
            decoded.push(node.key().map(|key| format!("{key}: ")).unwrap_or_default() + &text);
        }
    }
    let is_literal = head.trim_end().trim_end_matches(|c: char| "+-123456789".contains(c)).ends_with(" |");
    let is_folded = !is_literal && !lines[1..].iter().all(|line| is_filler(line));
    Some(Field { lines: lines.iter().map(|line| (*line).to_owned()).collect(), decoded, is_folded })
}

fn is_filler(line: &str) -> bool {
    line.chars().all(|c| " \t{}[],".contains(c))
}

fn size(field: &Field) -> usize {
    field.lines.iter().map(String::len).sum()
}

/// Empty lines stand in for `managedFields`, and are not what the file has.
fn has_gap(field: &Field) -> bool {
    field.lines.last().is_some_and(String::is_empty)
}

/// Lists where the fields near some lines start, and the fields that enclose them.
struct Walk<'d> {
    from: u32,
    last: u32,
    /// How many starts lie below `last`.
    beyond: u32,
    starts: Vec<Start<'d>>,
}

impl<'d> Walk<'d> {
    fn visit(&mut self, node: Node<'d>, name: Option<Node<'d>>, is_withheld: bool) {
        if self.starts.last().is_none_or(|start| start.line < node.line()) {
            self.beyond += u32::from(node.line() > self.last);
            self.starts.push(Start { line: node.line(), scalars: Vec::new(), is_withheld });
        }
        if let Some(start) = self.starts.last_mut() {
            start.is_withheld |= is_withheld;
            start.scalars.extend(node.is_empty().then_some((node, name)));
        }
        let is_secret = node.text_at("kind").is_some_and(|kind| kind == "Secret");
        let entries = node.entries().map(|(key, value)| (value, is_secret && matches!(&*key, "data" | "stringData")));
        let mut children = node.items().map(|item| (item, false)).chain(entries).peekable();
        while let Some((child, is_data)) = children.next().filter(|_| self.beyond < NAMING_REACH) {
            if children.peek().is_none_or(|(next, _)| next.line() > self.from || next.line() == child.line()) {
                let name = node.get("name").filter(|_| child.key().is_some_and(|key| key == "value"));
                self.visit(child, name, is_withheld || is_data);
            }
        }
    }
}
