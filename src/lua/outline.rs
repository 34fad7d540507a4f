//! Where things are in a file's text. Luau tells only lines, so columns come from full_moon.

use std::collections::BTreeSet;
use std::ops::Range;

use full_moon::ast::{self, Call, Expression, Field, FunctionArgs, FunctionCall, Prefix, Stmt, Suffix, Var};
use full_moon::node::Node;
use full_moon::tokenizer::{TokenReference, TokenType};
use full_moon::visitors::Visitor;

/// The declarations in which a state's name is never handed to a function.
const DECLARING: [&str; 5] = ["state", "on", "rules", "layer", "offers"];

/// An expression, and its parts if it is a table that is written out.
#[derive(Default)]
pub struct ExpressionLayout {
    pub bytes: Range<usize>,
    pub list: Vec<ExpressionLayout>,
    pub entries: Vec<(String, Range<usize>, ExpressionLayout)>,
}

pub struct CallSite {
    pub word: String,
    pub line: u32,
    pub bytes: Range<usize>,
    /// Its result is thrown away.
    pub is_statement: bool,
    /// It comes after a colon.
    pub is_method: bool,
    pub name: Option<Range<usize>>,
    pub given: ExpressionLayout,
    /// Where each of the values that it is given is.
    pub arguments: Vec<Range<usize>>,
}

#[derive(Default)]
pub struct SourceOutline {
    /// In order of line, then of column.
    pub calls: Vec<CallSite>,
    /// Those on `me`.
    pub method_calls: Vec<CallSite>,
    /// Each with the line that it starts on.
    pub functions: Vec<(u32, Range<usize>)>,
    /// The subjects of those `for … in` loops that do not use `pairs` or `ipairs`.
    pub loops: Vec<Range<usize>>,
    /// The names that functions read or call.
    pub mentions: Vec<(String, Range<usize>)>,
    /// Every name that is a local or a parameter anywhere.
    pub locals: BTreeSet<String>,
    /// Texts and keys that are inside a function, or outside every declaration.
    pub literals: BTreeSet<String>,
    /// The names that are read or called anywhere.
    pub reads: BTreeSet<String>,
    /// Keys that are written a second time in one table.
    pub repeats: Vec<Range<usize>>,
    /// The text could be parsed. Luau sometimes has syntax that full_moon has not caught up with.
    pub is_whole: bool,
    /// Where each statement that is in no function or block starts, in order.
    pub top_level: Vec<usize>,
    pub strings: Vec<Range<usize>>,
    statement_at: usize,
    /// Where the latest call at the top level ends, and the latest target of an assignment.
    declaration_end: usize,
    assigned: Vec<usize>,
    depth: usize,
}

fn bytes_of(node: &impl Node) -> Range<usize> {
    node.range().map_or(0..0, |(start, end)| start.bytes()..end.bytes())
}

fn text_of(token: &TokenReference) -> String {
    match token.token_type() {
        TokenType::StringLiteral { literal, .. } => literal.to_string(),
        _ => token.token().to_string(),
    }
}

impl ExpressionLayout {
    fn of(expression: &Expression) -> Self {
        match expression {
            Expression::TableConstructor(table) => Self::of_table(table),
            _ => Self { bytes: bytes_of(expression), ..Self::default() },
        }
    }

    fn of_table(table: &ast::TableConstructor) -> Self {
        let mut layout = Self { bytes: bytes_of(table.braces()), ..Self::default() };
        for field in table.fields() {
            match field {
                Field::NoKey(value) => layout.list.push(Self::of(value)),
                Field::NameKey { key, value, .. } => {
                    layout.entries.push((text_of(key), bytes_of(key), Self::of(value)))
                }
                Field::ExpressionKey { key, value, .. } => {
                    if let Expression::String(key) = &**key {
                        layout.entries.push((text_of(key), bytes_of(key), Self::of(value)));
                    }
                }
                _ => {}
            }
        }
        layout
    }
}

impl SourceOutline {
    pub fn of(text: &str) -> Self {
        let mut outline = Self { statement_at: usize::MAX, ..Self::default() };
        if let Ok(ast) = full_moon::parse(text) {
            outline.visit_ast(&ast);
            outline.calls.sort_by_key(|call| call.bytes.start);
            outline.top_level = ast.nodes().stmts().map(|statement| bytes_of(statement).start).collect();
            outline.is_whole = true;
        }
        outline
    }

    fn literal(&mut self, token: &TokenReference) {
        self.strings.extend(matches!(token.token_type(), TokenType::StringLiteral { .. }).then(|| bytes_of(token)));
        if self.depth > 0 || bytes_of(token).start >= self.declaration_end {
            self.literals.insert(text_of(token));
        }
    }

    fn mention(&mut self, name: &TokenReference) {
        if !self.assigned.contains(&bytes_of(name).start) {
            self.reads.insert(text_of(name));
        }
        if self.depth > 0 {
            self.mentions.push((text_of(name), bytes_of(name)));
        }
    }
}

/// Everything that a call and those chained to it are given, as in `state "rest" { … }`.
fn arguments_of(call: &FunctionCall) -> Vec<(ExpressionLayout, bool)> {
    let calls = call
        .suffixes()
        .map_while(|suffix| if let Suffix::Call(Call::AnonymousCall(given)) = suffix { Some(given) } else { None });
    calls.flat_map(|given| layouts_of(given)).collect()
}

/// Each with whether it is a table that is written out.
fn layouts_of(given: &FunctionArgs) -> Vec<(ExpressionLayout, bool)> {
    match given {
        FunctionArgs::TableConstructor(table) => vec![(ExpressionLayout::of_table(table), true)],
        FunctionArgs::String(text) => {
            vec![(ExpressionLayout { bytes: bytes_of(text), ..ExpressionLayout::default() }, false)]
        }
        FunctionArgs::Parentheses { arguments, .. } => arguments
            .iter()
            .map(|given| (ExpressionLayout::of(given), matches!(given, Expression::TableConstructor(_))))
            .collect(),
        _ => Vec::new(),
    }
}

impl CallSite {
    fn of(word: &TokenReference, mut arguments: Vec<(ExpressionLayout, bool)>) -> Self {
        let name = arguments.first().filter(|first| !first.1).map(|first| first.0.bytes.clone());
        let (bytes, places) = (bytes_of(word), arguments.iter().map(|given| given.0.bytes.clone()).collect());
        let given = match arguments.pop_if(|last| last.1) {
            Some((table, _)) => table,
            None => ExpressionLayout {
                bytes: bytes.clone(),
                list: arguments.into_iter().map(|given| given.0).collect(),
                entries: Vec::new(),
            },
        };
        let line = word.token().start_position().line() as u32;
        Self { word: text_of(word), line, bytes, is_statement: false, is_method: false, name, given, arguments: places }
    }
}

impl Visitor for SourceOutline {
    fn visit_stmt(&mut self, statement: &Stmt) {
        if let Stmt::FunctionCall(call) = statement {
            self.statement_at = bytes_of(call.prefix()).start;
            if self.depth == 0 && matches!(call.prefix(), Prefix::Name(word) if DECLARING.contains(&&*text_of(word))) {
                self.declaration_end = bytes_of(call).end;
            }
        }
    }

    fn visit_function_call(&mut self, call: &FunctionCall) {
        let Prefix::Name(word) = call.prefix() else { return };
        let is_statement = bytes_of(word).start == self.statement_at;
        self.calls.push(CallSite { is_statement, ..CallSite::of(word, arguments_of(call)) });
        if let Some(Suffix::Call(Call::MethodCall(method))) = call.suffixes().next().filter(|_| text_of(word) == "me") {
            self.method_calls
                .push(CallSite { is_method: true, ..CallSite::of(method.name(), layouts_of(method.args())) });
        }
    }

    fn visit_function_body(&mut self, body: &ast::FunctionBody) {
        let line = body.start_position().map_or(0, |start| start.line() as u32);
        self.functions.push((line, bytes_of(body)));
        self.depth += 1;
    }

    fn visit_function_body_end(&mut self, _: &ast::FunctionBody) {
        self.depth -= 1;
    }

    fn visit_generic_for(&mut self, each: &ast::GenericFor) {
        self.locals.extend(each.names().iter().map(text_of));
        let is_ordered = |subject: &Expression| match subject {
            Expression::FunctionCall(call) => {
                matches!(call.prefix(), Prefix::Name(name) if ["pairs", "ipairs"].contains(&&*text_of(name)))
            }
            _ => false,
        };
        if !each.expressions().iter().all(is_ordered) {
            // The tokens that frame the subject are surer than its own range, which leaves out a closing bracket.
            self.loops.push(bytes_of(each.in_token()).end..bytes_of(each.do_token()).start);
        }
    }

    fn visit_assignment(&mut self, assignment: &ast::Assignment) {
        let names = assignment.variables().iter().filter(|target| matches!(target, Var::Name(_)));
        self.assigned = names.map(|name| bytes_of(name).start).collect();
    }

    fn visit_expression(&mut self, expression: &Expression) {
        if let Expression::String(text) = expression {
            self.literal(text);
        }
    }

    fn visit_function_args(&mut self, given: &FunctionArgs) {
        if let FunctionArgs::String(text) = given {
            self.literal(text);
        }
    }

    fn visit_table_constructor(&mut self, table: &ast::TableConstructor) {
        let mut keys = BTreeSet::new();
        for field in table.fields() {
            let Field::NameKey { key, .. } = field else { continue };
            self.literal(key);
            self.repeats.extend((!keys.insert(text_of(key))).then(|| bytes_of(key)));
        }
    }

    fn visit_numeric_for(&mut self, count: &ast::NumericFor) {
        self.locals.insert(text_of(count.index_variable()));
    }

    fn visit_local_assignment(&mut self, local: &ast::LocalAssignment) {
        self.locals.extend(local.names().iter().map(text_of));
    }

    fn visit_local_function(&mut self, local: &ast::LocalFunction) {
        self.locals.insert(text_of(local.name()));
    }

    fn visit_parameter(&mut self, parameter: &ast::Parameter) {
        if let ast::Parameter::Name(name) = parameter {
            self.locals.insert(text_of(name));
        }
    }

    fn visit_prefix(&mut self, prefix: &Prefix) {
        if let Prefix::Name(name) = prefix {
            self.mention(name);
        }
    }

    fn visit_var(&mut self, variable: &Var) {
        if let Var::Name(name) = variable {
            self.mention(name);
        }
    }
}
