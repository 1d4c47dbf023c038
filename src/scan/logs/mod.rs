//! Reads each log once, as a stream, into a bounded digest. Knows nothing of signatures or bundle layouts.

mod buckets;
mod clock;
mod crashes;
mod digest;
mod error;
mod errors;
mod hits;
mod level;
mod line;
mod literals;
mod matcher;
mod message;
mod patterns;
mod prefilter;
mod scanner;
mod template;
#[cfg(test)]
mod tests;
mod window;
pub mod wording;

pub use buckets::{Bucket, Buckets};
pub use digest::{Digest, ErrorTemplate, Hit, Line, Panic, Sample};
pub use error::{ErrorText, Joined, gist, message_of_line, split_message};
pub use level::Level;
pub use line::{ParsedLine, parse_line, parse_line_with_node};
pub use patterns::{Found, Origin, PatternId, PatternSet, PatternSpec, Scope, required_literals};
pub use scanner::Scanner;
pub use template::{search_string, template_of};
