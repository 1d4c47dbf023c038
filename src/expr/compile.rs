//! Turns CEL source into terms whose variables, functions and regexes are all resolved, so that a slip is an error at
//! load rather than on some customer's bundle. The bundled knowledge is checked by the tests, and compiled on first use.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock, OnceLock};

use cel::common::ast::{CallExpr, EntryExpr, Expr, IdedExpr, LiteralValue, operators};
use cel::parser::PrattParser;
use chrono::TimeDelta;
use foldhash::HashMap;

use super::builtins::{self, Builtin};
use super::lookups;
use super::regex::LazyRegex;
use crate::text::closest;
use crate::time::parse_duration;
use crate::version::Range;

/// A checked expression.
#[derive(Clone)]
pub struct Expression {
    source: String,
    term: OnceLock<Result<Box<Term>, String>>,
    /// What its words refer to, if compiling it was put off.
    scope: Option<(Arc<Variables>, Library)>,
}

#[derive(Debug)]
pub struct CompileError {
    pub message: String,
    /// The piece of the source to point at.
    pub culprit: String,
}

/// The variables that an expression may use.
#[derive(Clone, Default)]
pub struct Names {
    variables: Arc<Variables>,
    /// The slots of the captures that nothing has referred to yet.
    unused: RefCell<Vec<usize>>,
}

#[derive(Clone, Default)]
struct Variables {
    by_slot: Vec<String>,
    table: Option<Term>,
}

/// The name of a signature's table in its expressions.
pub const TABLE: &str = "table";

/// Functions that are themselves written in CEL.
#[derive(Clone, Default)]
pub struct Library {
    own: Arc<HashMap<String, Arc<Function>>>,
    /// The functions that these were added to, which never call them.
    base: Option<Arc<Library>>,
    is_lazy: bool,
}

struct Function {
    parameters: Vec<String>,
    source: String,
    compiled: OnceLock<Result<Arc<Term>, String>>,
}

#[derive(Clone)]
pub(super) enum Term {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Box<str>),
    Duration(TimeDelta),
    This,
    Now,
    Cluster,
    Variable(usize),
    /// A loop variable or a parameter, counted back from the newest.
    Local(usize),
    Field(Box<Term>, String),
    List(Vec<Term>),
    Map(Vec<(Term, Term)>),
    /// `||` when the flag is true, `&&` when it is false: the flag is the value that decides.
    Either(bool, Box<[Term; 2]>),
    Choice(Box<[Term; 3]>),
    Loop(Loop, Box<[Term; 2]>),
    /// `cel.bind`: a value, and the term that uses it.
    Bind(Box<[Term; 2]>),
    /// An expression of its own, with the same variables.
    Apart(Box<Expression>),
    Regex(RegexUse, Box<Term>, Box<LazyRegex>),
    Builtin(&'static Builtin, Vec<Term>),
    /// `x == 'a'` or `x in ['a', 'b']`, and the steps that its texts cost. Most conditions start with one, on every
    /// object of a kind, so it builds no list and copies no text.
    OneOf(Box<Term>, Vec<Box<str>>, usize),
    /// The body of a function of the library, and its arguments.
    Defined(Arc<Term>, Vec<Term>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Loop {
    Exists,
    All,
    ExistsOne,
    Filter,
    Map,
    Find,
}

#[derive(Clone, Copy)]
pub(super) enum RegexUse {
    Matches,
    Extract,
    ExtractAll,
}

impl Names {
    /// The slot of `name`, which is added if it is new.
    pub fn declare(&mut self, name: &str) -> usize {
        self.slot(name).unwrap_or_else(|| {
            Arc::make_mut(&mut self.variables).by_slot.push(name.to_owned());
            self.variables.by_slot.len() - 1
        })
    }

    /// Counts the variable in this slot as unused until something refers to it.
    pub fn await_use(&mut self, slot: usize) {
        self.unused.get_mut().push(slot);
    }

    pub fn slot(&self, name: &str) -> Option<usize> {
        self.variables.by_slot.iter().position(|known| known == name)
    }

    /// The slot of `name`, which from now on counts as used.
    pub fn refer_to(&self, name: &str) -> Option<usize> {
        self.slot(name).inspect(|slot| self.unused.borrow_mut().retain(|unused| unused != slot))
    }

    pub fn is_used(&self, name: &str) -> bool {
        self.slot(name).is_some_and(|slot| !self.unused.borrow().contains(&slot))
    }

    /// From now on `table` is the list of the rows whose condition holds, or that have none.
    pub fn define_table(&mut self, rows: Vec<(Option<Expression>, serde_json::Value)>) {
        let row = |(condition, cells): (Option<Expression>, _)| match condition {
            Some(condition) => {
                Term::Choice(Box::new([Term::Apart(Box::new(condition)), Term::of_json(cells), Term::Null]))
            }
            None => Term::of_json(cells),
        };
        let rows = Term::List(rows.into_iter().map(row).collect());
        Arc::make_mut(&mut self.variables).table = builtin("flatten").map(|it| Term::Builtin(it, vec![rows]));
    }

    pub fn by_slot(&self) -> Vec<String> {
        self.variables.by_slot.clone()
    }
}

impl Expression {
    pub fn compile(source: &str, names: &Names, library: &Library) -> Result<Self, CompileError> {
        // Only compiling shows whether it uses a capture, which the log scanner must know from the start.
        let may_use = |slot: &usize| source.contains(&names.variables.by_slot[*slot]);
        let (term, scope) = match library.is_lazy && !names.unused.borrow().iter().any(may_use) {
            true => (OnceLock::new(), Some((Arc::clone(&names.variables), library.clone()))),
            false => (Ok(Box::new(Compiler { names, library, locals: Vec::new() }.source(source)?)).into(), None),
        };
        Ok(Self { source: source.trim().to_owned(), term, scope })
    }

    pub(super) fn term(&self) -> Result<&Term, &String> {
        let compile = || {
            let (variables, library) = self.scope.clone().unwrap_or_default();
            let names = &Names { variables, ..Names::default() };
            let term = Compiler { names, library: &library, locals: Vec::new() }.source(&self.source);
            term.map(Box::new).map_err(|error| error.message)
        };
        self.term.get_or_init(compile).as_deref()
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// The fixed text that a choice between texts falls back on.
    pub(super) fn default_text(&self) -> Option<&str> {
        self.term().ok()?.default_text()
    }
}

impl Term {
    fn of_json(json: serde_json::Value) -> Self {
        use serde_json::Value as Json;
        match json {
            Json::Null => Self::Null,
            Json::Bool(flag) => Self::Bool(flag),
            Json::Number(number) => {
                number.as_i64().map(Self::Int).or(number.as_f64().map(Self::Float)).unwrap_or(Self::Null)
            }
            Json::String(text) => Self::Text(text.into()),
            Json::Array(items) => Self::List(items.into_iter().map(Self::of_json).collect()),
            Json::Object(map) => {
                Self::Map(map.into_iter().map(|(key, value)| (Self::Text(key.into()), Self::of_json(value))).collect())
            }
        }
    }

    fn text(&self) -> Option<Box<str>> {
        if let Self::Text(text) = self { Some(text.clone()) } else { None }
    }

    fn default_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Choice(parts) => parts[2].default_text().or_else(|| parts[1].default_text()),
            _ => None,
        }
    }
}

impl Library {
    /// For knowledge that is known to compile. Its functions and expressions are compiled when they are first used.
    pub fn lazy() -> Self {
        Self { is_lazy: true, ..Self::default() }
    }

    /// An empty library whose functions may call these, or take their names.
    pub fn extended(&self) -> Self {
        Self { base: Some(Arc::new(self.clone())), ..Self::default() }
    }

    /// Adds or replaces a function. It can call only those added before it, so none can recurse.
    pub fn define(&mut self, name: &str, parameters: Vec<String>, source: &str) -> Result<(), CompileError> {
        let mut function = Function { parameters, source: source.to_owned(), compiled: OnceLock::new() };
        if !self.is_lazy {
            function.compiled = Ok(self.compile(&function)?).into();
        } else if self.own.contains_key(name) || builtin(name).is_some() {
            // Those above it would call this one in its place.
            return Err(error(format!("there is a function `{name}` already"), name));
        }
        Arc::make_mut(&mut self.own).insert(name.to_owned(), Arc::new(function));
        Ok(())
    }

    fn compile(&self, function: &Function) -> Result<Arc<Term>, CompileError> {
        let mut compiler = Compiler { names: &Names::default(), library: self, locals: function.parameters.clone() };
        compiler.source(&function.source).map(Arc::new)
    }

    fn body_of(&self, function: &Function) -> Result<Arc<Term>, String> {
        function.compiled.get_or_init(|| self.compile(function).map_err(|error| error.message)).clone()
    }

    fn layers(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |library| library.base.as_deref())
    }
}

fn builtins() -> impl Iterator<Item = &'static Builtin> {
    use super::{files, fit, hosts, risks, status};
    [builtins::ALL, lookups::ALL, files::ALL, fit::ALL, hosts::ALL, risks::ALL, status::ALL].into_iter().flatten()
}

fn builtin(name: &str) -> Option<&'static Builtin> {
    static BY_NAME: LazyLock<HashMap<&str, &Builtin>> = LazyLock::new(|| builtins().map(|it| (it.name, it)).collect());
    BY_NAME.get(name).copied()
}

fn error(message: String, culprit: &str) -> CompileError {
    CompileError { message, culprit: culprit.to_owned() }
}

fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> CompileError {
    let hint = closest(name, known).map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
    error(format!("unknown {what} `{name}`{hint}"), name)
}

const MACROS: [&str; 7] = ["has", "all", "exists", "exists_one", "existsOne", "filter", "map"];

/// The parser expands macros into general loops, which cannot tell unknown from false. In capitals they arrive as
/// plain calls, at the same columns.
fn hide_macros(source: &str) -> String {
    let (mut hidden, mut quote, mut is_escaped, mut word) = (source.to_owned(), None, false, 0);
    for (at, c) in source.char_indices() {
        match (quote, c) {
            _ if is_escaped => {}
            (None, '(') if MACROS.contains(&&source[word..at]) => hidden[word..at].make_ascii_uppercase(),
            (None, '\'' | '"') => quote = Some(c),
            (Some(open), _) if c == open => quote = None,
            _ => {}
        }
        is_escaped = c == '\\' && !is_escaped;
        if !c.is_ascii_alphanumeric() && c != '_' {
            word = at + c.len_utf8();
        }
    }
    hidden
}

struct Compiler<'a> {
    names: &'a Names,
    library: &'a Library,
    locals: Vec<String>,
}

impl Compiler<'_> {
    fn source(&mut self, source: &str) -> Result<Term, CompileError> {
        // Chains such as `a + a + …` nest without limit in the parser, and evaluation recurses over them.
        const LONGEST: usize = 4000;
        if source.len() > LONGEST {
            return Err(error(format!("an expression may have {LONGEST} characters; split it with `let`"), source));
        }
        // The crate's default parser is generated by ANTLR, and took most of the time of loading the knowledge base.
        let parsed = PrattParser::new().enable_optional_syntax(true).parse(&hide_macros(source)).map_err(|errors| {
            let Some(first) = errors.errors.first() else { return error("not valid CEL".into(), source) };
            let line = source.lines().nth((first.pos.0 - 1).max(0) as usize).unwrap_or(source);
            let rest: String = line.chars().skip((first.pos.1 - 1).max(0) as usize).collect();
            error(first.msg.clone(), if rest.is_empty() { line } else { &rest })
        })?;
        self.term(&parsed)
    }

    fn term(&mut self, expr: &IdedExpr) -> Result<Term, CompileError> {
        Ok(match &expr.expr {
            Expr::Literal(LiteralValue::Null) => Term::Null,
            Expr::Literal(LiteralValue::Boolean(flag)) => Term::Bool(*flag.inner()),
            Expr::Literal(LiteralValue::Int(number)) => Term::Int(*number.inner()),
            Expr::Literal(LiteralValue::Double(number)) => Term::Float(*number.inner()),
            Expr::Literal(LiteralValue::String(text)) => Term::Text(text.inner().into()),
            Expr::Ident(name) => self.variable(name)?,
            Expr::Select(select) => Term::Field(Box::new(self.term(&select.operand)?), select.field.clone()),
            Expr::List(list) => Term::List(self.terms(&list.elements)?),
            Expr::Map(map) => {
                let mut entries = Vec::new();
                for entry in &map.entries {
                    if let EntryExpr::MapEntry(entry) = &entry.expr {
                        entries.push((self.term(&entry.key)?, self.term(&entry.value)?));
                    }
                }
                Term::Map(entries)
            }
            Expr::Call(call) => self.call(call)?,
            _ => return Err(error("bytes, unsigned numbers and messages are not supported".into(), "")),
        })
    }

    fn terms<'e>(&mut self, exprs: impl IntoIterator<Item = &'e IdedExpr>) -> Result<Vec<Term>, CompileError> {
        exprs.into_iter().map(|expr| self.term(expr)).collect()
    }

    fn variable(&self, name: &str) -> Result<Term, CompileError> {
        if let Some(depth) = self.locals.iter().rev().position(|local| local == name) {
            return Ok(Term::Local(depth));
        }
        if let (TABLE, Some(table)) = (name, &self.names.variables.table) {
            return Ok(table.clone());
        }
        match name {
            "self" => Ok(Term::This),
            "now" => Ok(Term::Now),
            "cluster" => Ok(Term::Cluster),
            _ => self.names.refer_to(name).map(Term::Variable).ok_or_else(|| {
                let known = self.names.variables.by_slot.iter().chain(&self.locals).map(String::as_str);
                unknown("variable", name, known.chain(["self", "now", "cluster"]))
            }),
        }
    }

    /// `x.f(y)` and `f(x, y)` are the same call.
    fn call(&mut self, call: &CallExpr) -> Result<Term, CompileError> {
        let name =
            MACROS.into_iter().find(|name| name.eq_ignore_ascii_case(&call.func_name)).unwrap_or(&call.func_name);
        let arguments: Vec<&IdedExpr> = call.target.as_deref().into_iter().chain(&call.args).collect();
        let looping = match name {
            "exists" => Some(Loop::Exists),
            "all" => Some(Loop::All),
            "exists_one" | "existsOne" => Some(Loop::ExistsOne),
            "filter" => Some(Loop::Filter),
            "map" => Some(Loop::Map),
            "find" => Some(Loop::Find),
            _ => None,
        };
        Ok(match (name, &arguments[..], looping) {
            (_, [list, variable, body], Some(kind)) => Term::Loop(kind, self.binding(list, variable, body)?),
            (_, _, Some(_)) => return Err(error(format!("write `list.{name}(x, expression)`"), name)),
            ("bind", [_, variable, value, body], _) => Term::Bind(self.binding(value, variable, body)?),
            (operators::LOGICAL_OR | operators::LOGICAL_AND, [a, b], _) => {
                Term::Either(name == operators::LOGICAL_OR, Box::new([self.term(a)?, self.term(b)?]))
            }
            (operators::CONDITIONAL, [a, b, c], _) => {
                Term::Choice(Box::new([self.term(a)?, self.term(b)?, self.term(c)?]))
            }
            (operators::OPT_SELECT | operators::OPT_INDEX, _, _) => self.function(operators::INDEX, &arguments)?,
            ("matches", [text, regex], _) => self.regex(RegexUse::Matches, text, regex)?,
            ("extract", [text, regex], _) => self.regex(RegexUse::Extract, text, regex)?,
            ("extractAll", [text, regex], _) => self.regex(RegexUse::ExtractAll, text, regex)?,
            _ => self.function(name, &arguments)?,
        })
    }

    fn binding(&mut self, value: &IdedExpr, name: &IdedExpr, body: &IdedExpr) -> Result<Box<[Term; 2]>, CompileError> {
        let Expr::Ident(name) = &name.expr else {
            return Err(error("the first argument must be a name, as in `list.exists(x, x > 1)`".into(), ""));
        };
        let value = self.term(value)?;
        self.locals.push(name.clone());
        let body = self.term(body);
        self.locals.pop();
        Ok(Box::new([value, body?]))
    }

    fn regex(&mut self, purpose: RegexUse, text: &IdedExpr, regex: &IdedExpr) -> Result<Term, CompileError> {
        let Term::Text(source) = self.term(regex)? else {
            return Err(error("a regex must be a string literal".into(), ""));
        };
        if !self.library.is_lazy {
            regex_syntax::parse(&source).map_err(|problem| error(problem.to_string(), &source))?;
        }
        Ok(Term::Regex(purpose, Box::new(self.term(text)?), Box::new(LazyRegex::new(&source))))
    }

    fn function(&mut self, name: &str, arguments: &[&IdedExpr]) -> Result<Term, CompileError> {
        let terms = self.terms(arguments.iter().copied())?;
        match (name, &terms[..]) {
            ("duration", [Term::Text(text)]) => {
                let wrong = || error(format!("`{text}` is not a duration such as `90s`, `15m` or `7d`"), text);
                return parse_duration(text).map(Term::Duration).ok_or_else(wrong);
            }
            (operators::EQUALS, [value, Term::Text(text)]) => {
                return Ok(Term::OneOf(Box::new(value.clone()), vec![text.clone()], 1));
            }
            (operators::IN, [value, Term::List(items)]) if let Some(texts) = items.iter().map(Term::text).collect() => {
                return Ok(Term::OneOf(Box::new(value.clone()), texts, 1 + items.len() + items.len() / 4));
            }
            ("inRange", [_, ranges]) => {
                for range in if let Term::List(ranges) = ranges { ranges } else { std::slice::from_ref(ranges) } {
                    if let Term::Text(range) = range {
                        Range::parse(range).map_err(|problem| error(problem, range))?;
                    }
                }
            }
            _ => {}
        }
        let wrong_count = || error(format!("`{name}` does not take {} arguments", arguments.len()), name);
        // A team's own function keeps its meaning if a later release adds one of the same name.
        match self.library.layers().find_map(|library| Some((library, library.own.get(name)?))) {
            Some((library, function)) if function.parameters.len() == terms.len() => {
                Ok(Term::Defined(library.body_of(function).map_err(|problem| error(problem, name))?, terms))
            }
            Some(_) => Err(wrong_count()),
            None if let Some(builtin) = builtin(name) => {
                builtin.arity.contains(&terms.len()).then(|| Term::Builtin(builtin, terms)).ok_or_else(wrong_count)
            }
            None => {
                let mut defined =
                    Vec::from_iter(self.library.layers().flat_map(|it| it.own.keys()).map(String::as_str));
                defined.sort_unstable();
                defined.extend(["exists", "all", "filter", "map", "find", "matches", "extract"]);
                Err(unknown("function", name, builtins().map(|builtin| builtin.name).chain(defined)))
            }
        }
    }
}
