//! `get` and `describe`.

use anyhow::Result;

use super::{ALL_NAMESPACES, Answer, Argument, BUNDLE, CLUSTER, Call, NAMESPACE, PAGE, Run, SELECTOR, Seen, Tool};
use crate::query::describe::describe;
use crate::query::description::page;
use crate::query::get::{self, Choice, Chosen, Naming};
use crate::query::printing::Printing;

const KIND: Argument = Argument::text("kind", "As oc takes it: pods, co, deployments.apps, pods,svc or pod/NAME")
    .or(&["resource", "resource_type", "type", "what"])
    .required();
const NAME: Argument = Argument::text("name", "Name of one object, or several with commas").or(&["names"]);
const FIELDS: Argument = Argument::text("field_selector", "Any field, such as status.phase!=Running");
const OUTPUT: Argument = Argument::text(
    "output",
    "wide, yaml, json, name, jsonpath={.status.phase} or custom-columns=NAME:.metadata.name. Default: a table",
)
.or(&["format", "o"]);
const SORT_BY: Argument = Argument::text("sort_by", "Field to sort by, such as .metadata.creationTimestamp");
const SHOW_LABELS: Argument = Argument::switch("show_labels", "Add a column with all labels");

pub const GET: Tool = Tool {
    name: "get",
    about: "List or print objects as `oc get` would have at the gather. An empty answer says whether there were none or \
            they were not gathered. A Secret's data is never shown.",
    takes: &[
        BUNDLE,
        KIND,
        NAME,
        NAMESPACE,
        ALL_NAMESPACES,
        SELECTOR,
        FIELDS,
        OUTPUT,
        SORT_BY,
        SHOW_LABELS,
        CLUSTER,
        PAGE,
    ],
    run: Run::OnCluster(get),
};

pub const DESCRIBE: Tool = Tool {
    name: "describe",
    about: "Show an object with its owners, containers, conditions and events, and the findings about it. `name` may be \
            the start of a name.",
    takes: &[BUNDLE, KIND, NAME, NAMESPACE, ALL_NAMESPACES, SELECTOR, FIELDS, CLUSTER, PAGE],
    run: Run::OnCluster(|call, Seen { cluster, views, secrets, lens }| {
        let (chosen, findings) =
            (choice(call).choose(cluster, *lens, Naming::OrPrefix, &mut call.notes)?, views.findings());
        let pages = chosen.objects.iter().take_while(|_| !lens.is_cancelled());
        let pages = pages.map(|object| page(&describe(cluster, *lens, &findings, object), cluster, *lens));
        let text = secrets.mask(&Vec::from_iter(pages).join("\n\n"));
        answer(call, text, chosen, ", or ask for one `name`")
    }),
};

fn get(call: &mut Call<'_>, Seen { cluster, lens, .. }: &Seen<'_>) -> Result<Answer> {
    let output = call.arguments.text(OUTPUT).map(|output| without_shell_quotes(&output));
    let mut printing = Printing::new(output.as_deref().filter(|output| !["table", "text"].contains(output)))?;
    printing.extras.show_labels = call.arguments.is_on(SHOW_LABELS);
    let chosen = get::objects(cluster, *lens, &choice(call), call.arguments.text(SORT_BY).as_deref(), &mut call.notes)?;
    let text = printing.text(cluster, *lens, &chosen)?;
    let narrower = match chosen.is_single {
        true => ", or ask for a part, as in output=\"jsonpath={.status}\"",
        false => ", or narrow it with `namespace`, `name`, `selector` or `field_selector`",
    };
    answer(call, text, chosen, narrower)
}

/// There is no current project, so no namespace means every one.
fn choice(call: &Call<'_>) -> Choice {
    let kinds = call.arguments.text(KIND).unwrap_or_default().replace(", ", ",");
    Choice {
        words: kinds.split_whitespace().map(str::to_owned).chain(call.arguments.list(NAME)).collect(),
        namespace: call.namespace(),
        all_namespaces: call.namespace().is_none(),
        selector: call.arguments.text(SELECTOR),
        field_selector: call.arguments.text(FIELDS),
        ignore_not_found: false,
    }
}

/// A name that is not there fails the call only if there is nothing else to show.
fn answer(call: &mut Call<'_>, text: String, chosen: Chosen<'_>, narrower: &'static str) -> Result<Answer> {
    let has_objects = !chosen.objects.is_empty();
    match chosen.finish() {
        Err(missing) if !has_objects => return Err(missing.into()),
        Err(missing) => call.notes.push(missing.to_string()),
        Ok(()) => {}
    }
    Ok(Answer::whole(text, narrower))
}

/// As in `jsonpath='{.a}'`, copied from a command line.
fn without_shell_quotes(output: &str) -> String {
    let Some((format, argument)) = output.split_once('=') else { return output.to_lowercase() };
    let unquoted = ['\'', '"'].into_iter().find_map(|quote| argument.strip_prefix(quote)?.strip_suffix(quote));
    format!("{}={}", format.to_lowercase(), unquoted.unwrap_or(argument))
}
