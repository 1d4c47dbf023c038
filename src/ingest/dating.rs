//! Dates a gather whose stated time means something only beside what it holds.

use super::roots::{Gather, folders_above};
use crate::index::File;
use crate::layout::{Texts, client_run};
use crate::time::{HOUR, MINUTE};

/// A kubelet posts its status every five minutes, and a gather takes a few.
const NEAR: i64 = 8 * MINUTE;
const ZONE_STEP: i64 = 30 * MINUTE;

/// Takes a local time in the zone that puts it beside the nodes' heartbeats. If none does, it stays unknown.
pub fn find_time_zone(gather: &mut Gather) {
    let (Some(local), Some((latest, _))) = (gather.notes.local_time, &gather.latest) else { return };
    let ahead = local.micros_since(*latest);
    let offset = ahead.saturating_add(ZONE_STEP / 2).div_euclid(ZONE_STEP).saturating_mul(ZONE_STEP);
    let has_nodes = gather.objects.iter().any(|draft| draft.object.kind().is("", "Node"));
    if !has_nodes || !(-12 * HOUR..=14 * HOUR).contains(&offset) || (ahead - offset).abs() > NEAR {
        return;
    }
    let start = local.plus_micros(-offset);
    (gather.notes.gathered_at, gather.notes.ran) = (Some(start), Some((start, start.max(*latest))));
    if offset != 0 {
        let (sign, minutes) = (if offset < 0 { '-' } else { '+' }, offset.abs() / MINUTE);
        gather.notes.remarks.push(format!(
            "The time in the bundle's name has no zone. It is taken as UTC{sign}{:02}:{:02}, which fits its newest objects.",
            minutes / 60,
            minutes % 60
        ));
    }
}

/// Takes the time of the nearest `timestamp` file that lies above all of some loose files.
pub fn find_timestamp(gather: &mut Gather, texts: &Texts) {
    let objects = gather.objects.iter().map(|draft| draft.object.path());
    let paths: Vec<&str> = objects.chain(gather.logs.iter().map(|log| log.path.as_str())).collect();
    let run_in = |folder: &str| {
        let (path, block) = texts.get_key_value(format!("{folder}timestamp").as_str())?;
        client_run(File::new(path.clone(), 0, block.clone())).filter(|_| paths.iter().all(|it| it.starts_with(folder)))
    };
    gather.notes.ran = paths.first().and_then(|first| folders_above(first).find_map(run_in));
    gather.notes.gathered_at = gather.notes.ran.map(|(_, end)| end);
}
