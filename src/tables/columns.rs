//! The columns that `get` prints for each kind. `query::cells` fills them.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Pairs, Table};

/// By kind, each heading and its cell.
pub type Columns = BTreeMap<String, Pairs<Cell>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ColumnsFile {
    #[serde(rename = "format")]
    _format: u32,
    kinds: Columns,
}

impl Table for Columns {
    const NAME: &str = "columns";
    type File = ColumnsFile;

    fn add(&mut self, file: ColumnsFile) -> Result<(), String> {
        self.extend(file.kinds);
        Ok(())
    }
}

#[derive(Clone, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Cell {
    Name,
    Age,
    Text(String),
    Or(String, String),
    Ratio(String, String),
    /// `a/b`, or whichever of them is there.
    Pair(String, String),
    Since(String),
    Count(Vec<String>),
    Each(String, String),
    /// The same, with a word for an empty list.
    EachOr(String, String, String),
    Selector(String),
    Condition(String, String),
    ConditionAge(String),
    Annotation(String),
    Label(String),
    PodReady,
    PodStatus,
    PodRestarts,
    ReadinessGates,
    NodeStatus,
    NodeRoles,
    NodeAddress(String),
    FirstSeen,
    LastSeen,
    EventObject,
    EventSource,
    EventMessage,
    EventCount,
    ExternalIp,
    ServicePorts,
    Endpoints,
    SlicePorts,
    SliceEndpoints,
    IngressHosts,
    IngressAddress,
    IngressPorts,
    RouteHost,
    RouteServices,
    /// The use of a quota: its limits, or all the rest.
    Quota(bool),
    VolumePhase,
    ClaimCapacity,
    AccessModes(String),
    StorageClass,
    ClassName,
    JobStatus,
    JobCompletions,
    JobDuration,
    Suspended,
    ScalingTargets,
    Triggers,
    RequestDuration,
    RequestCondition,
    ApiBackend,
    ApiAvailable,
    /// A binding's subjects of this kind.
    Subjects(String),
    Controller,
    ClassParameters,
    OperatorVersion,
    OperatorMessage,
    CompletedVersion,
}
