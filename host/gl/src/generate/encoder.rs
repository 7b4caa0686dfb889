//! The encoder's generated C: a function that writes each command, the entry points that need
//! nothing more, and the tables that the rest consults.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::{NOTICE, snake_case};
use crate::pixels::{COMPONENT_TYPES, COMPONENTS, COMPRESSED_FORMATS, PACKED_TYPES};
use crate::table::{
    COMMANDS, Client, Command, Data, EXTENSIONS, Extension, Kind, LIMITS, Limit, ObjectKind,
    Parameter, Scalar,
};
use crate::wire;

/// Adds a line to a `String`, which cannot fail.
macro_rules! emit {
    ($text:expr, $($format:tt)*) => {{
        let _ = writeln!($text, $($format)*);
    }};
}

/// Numbers and tests of values, which need nothing of the encoder.
pub fn table_header() -> String {
    let mut text = format!("/* {NOTICE} */\n#pragma once\n\n");
    for (name, value) in [
        ("OPCODE_BITS", wire::OPCODE_BITS),
        ("MAX_REPLY_BYTES", wire::MAX_REPLY_BYTES),
        ("MAX_STAGED_BYTES", wire::MAX_STAGED_BYTES),
        ("DATA_STAGED", wire::DATA_STAGED),
        ("DATA_NULL", wire::DATA_NULL),
        ("MAX_NAMES", wire::MAX_NAMES),
        ("MAX_LOCATIONS", wire::MAX_LOCATIONS),
        ("MAX_ATTRIBS", wire::MAX_ATTRIBS),
        ("FIRST_ERROR", wire::FIRST_ERROR),
        ("LATE_ERROR_SHIFT", wire::LATE_ERROR_SHIFT),
    ] {
        emit!(text, "#define {name} {value:#x}u");
    }
    let upper = |name: &str| snake_case(name).to_uppercase();
    let opcodes = COMMANDS.iter().map(|it| format!("OP_{} = {}", upper(it.name), it.opcode));
    enumeration(&mut text, "opcode", opcodes);
    let kinds = ObjectKind::ALL.iter().map(|kind| upper(&format!("{kind:?}")));
    enumeration(&mut text, "wire_kind", kinds.chain(["WIRE_KINDS".into()]));
    enumeration(&mut text, "limit", LIMITS.iter().map(limit_name).chain(["LIMITS".into()]));
    let extensions = EXTENSIONS.iter().map(extension_name);
    enumeration(&mut text, "extension", extensions.chain(["EXTENSIONS".into()]));

    let kinds = COMMANDS.iter().flat_map(|command| command.parameters).map(|it| it.kind);
    let sets: BTreeMap<_, _> = kinds
        .filter_map(|kind| match kind {
            Kind::Enum(set) | Kind::Data(Data::Enums(set)) => Some((set.name, set.values)),
            _ => None,
        })
        .collect();
    for (name, values) in sets {
        let cases = values.iter().map(|&value| (value, 1));
        lookup(&mut text, &format!("bool is_{}", name.to_lowercase()), cases);
    }
    lookup(&mut text, "unsigned components_of", COMPONENTS.iter().copied());
    lookup(&mut text, "unsigned component_bytes", COMPONENT_TYPES.iter().copied());
    lookup(&mut text, "unsigned packed_pixel_bytes", PACKED_TYPES.iter().copied());

    let limits =
        LIMITS.iter().map(|it| format!("F(GL_{}, {})", it.name, it.scalar == Scalar::Float));
    list(&mut text, "EACH_LIMIT", limits);
    list(&mut text, "EACH_EXTENSION", EXTENSIONS.iter().map(|it| format!("F({:?})", it.name)));
    let formats = COMPRESSED_FORMATS.iter();
    let formats =
        formats.map(|it| format!("F({:#x}, {})", it.internal, extension_name(it.extension)));
    list(&mut text, "EACH_COMPRESSED_FORMAT", formats);
    text
}

fn limit_name(limit: &Limit) -> String {
    format!("LIMIT_{}{}", limit.name, if limit.element == 0 { "" } else { "_SECOND" })
}

fn extension_name(extension: &Extension) -> String {
    extension.name.replacen("GL_", "HAS_", 1).to_uppercase()
}

fn enumeration(text: &mut String, name: &str, members: impl Iterator<Item = String>) {
    emit!(text, "\nenum {name} {{");
    members.for_each(|member| emit!(text, "    {member},"));
    emit!(text, "}};");
}

fn list(text: &mut String, name: &str, rows: impl Iterator<Item = String>) {
    emit!(text, "\n#define {name}(F) \\\n    {}", rows.collect::<Vec<_>>().join(" \\\n    "));
}

/// A function that gives zero for any other value.
fn lookup(text: &mut String, declarator: &str, cases: impl Iterator<Item = (u32, u32)>) {
    let mut by_result = BTreeMap::<_, Vec<_>>::new();
    for (value, result) in cases {
        by_result.entry(result).or_default().push(format!("case {value:#x}:"));
    }
    emit!(text, "\nstatic inline {declarator}(GLenum value) {{\n    switch (value) {{");
    for (result, labels) in by_result {
        labels.chunks(7).for_each(|labels| emit!(text, "    {}", labels.join(" ")));
        emit!(text, "        return {result};");
    }
    emit!(text, "    }}\n    return 0;\n}}");
}

fn c_type(kind: Kind) -> &'static str {
    match kind {
        Kind::Int | Kind::Location => "GLint",
        Kind::Size => "GLsizei",
        Kind::Offset => "GLintptr",
        Kind::Float => "GLfloat",
        Kind::Bool => "GLboolean",
        Kind::Bits(_) => "GLbitfield",
        Kind::Enum(_) => "GLenum",
        Kind::Data(Data::Array { element: Scalar::Float, .. }) => "const GLfloat *",
        Kind::Data(Data::Array { element: Scalar::Int, .. }) => "const GLint *",
        Kind::Data(Data::Array { element: Scalar::Uint, .. }) => "const GLuint *",
        Kind::Data(_) => "const void *",
        Kind::Uint | Kind::AttribIndex | Kind::Object(_) | Kind::Existing(_) | Kind::New(_) => {
            "GLuint"
        }
    }
}

fn declaration(Parameter { name, kind }: &Parameter) -> String {
    format!("{} {name}", c_type(*kind)).replace("* ", "*")
}

/// A `put_` function for each command. It checks nothing, and takes objects by their wire names.
pub fn commands_header() -> String {
    let mut text = format!("/* {NOTICE} */\n#pragma once\n");
    for command in COMMANDS {
        let name = snake_case(command.name);
        let mut parameters = vec!["context *c".to_owned()];
        parameters.extend(command.parameters.iter().map(declaration));
        parameters.extend(command.data().map(|_| "size_t bytes".into()));
        emit!(text, "\nstatic inline void put_{name}({}) {{", parameters.join(", "));

        let start = format!("c, OP_{}, {}", name.to_uppercase(), command.fixed_words());
        let data = command.parameters.last().map_or("", |parameter| parameter.name);
        let begin = match command.data() {
            None => format!("begin({start})"),
            Some(Data::Text) => format!("begin_with_text({start}, {data}, bytes)"),
            Some(Data::Array { group, .. }) => {
                format!("begin_with_array({start}, {data}, bytes, {})", group * 4)
            }
            Some(_) => format!("begin_with_data({start}, {data}, bytes)"),
        };
        let words = command.parameters.iter().filter(|it| !matches!(it.kind, Kind::Data(_)));
        let keeps = if words.clone().next().is_some() { "uint32_t *words = " } else { "" };
        emit!(text, "    {keeps}{begin};");
        for (Parameter { name, kind }, index) in words.zip(1..) {
            match kind {
                Kind::Float => emit!(text, "    words[{index}] = float_bits({name});"),
                _ => emit!(text, "    words[{index}] = (uint32_t){name};"),
            }
        }
        emit!(text, "}}");
    }
    text
}

pub fn entry_points() -> String {
    let mut text = format!("/* {NOTICE} */\n#include \"encoder.h\"\n");
    for command in COMMANDS.iter().filter(|command| command.client == Client::Generated) {
        entry_point(&mut text, command);
    }
    text
}

fn entry_point(text: &mut String, command: &Command) {
    let mut parameters: Vec<_> = command.parameters.iter().map(declaration).collect();
    let mut arguments: Vec<_> = command.parameters.iter().map(|it| it.name.to_owned()).collect();
    let group = match command.data() {
        Some(Data::Array { group, .. }) => Some(group),
        _ => None,
    };
    if let Some(group) = group {
        parameters.insert(1, "GLsizei count".into());
        arguments.push(format!("MIN((GLuint)count, MAX_LOCATIONS) * {}", group * 4));
    }
    emit!(text, "\nvoid bb_gl{}({}) {{\n    CONTEXT();", command.name, parameters.join(", "));
    if group.is_some() {
        emit!(text, "    REQUIRE(count >= 0, GL_INVALID_VALUE);");
    }
    for Parameter { name, kind } in command.parameters {
        match kind {
            Kind::Enum(set) => {
                emit!(
                    text,
                    "    REQUIRE(is_{}({name}), GL_INVALID_ENUM);",
                    set.name.to_lowercase()
                );
            }
            Kind::Size => emit!(text, "    REQUIRE({name} >= 0, GL_INVALID_VALUE);"),
            Kind::Bits(mask) => {
                emit!(text, "    REQUIRE(!({name} & ~{mask:#x}u), GL_INVALID_VALUE);")
            }
            Kind::Location => emit!(text, "    REQUIRE_LOCATION({name});"),
            _ => {}
        }
    }
    if group.is_some() {
        emit!(text, "    if (!count || !values) return;");
    }
    emit!(text, "    put_{}(c, {});\n}}", snake_case(command.name), arguments.join(", "));
}

/// The list of every entry point that these sources define, in the order of their names.
pub fn entry_point_list(sources: &[String]) -> String {
    let mut rows = BTreeMap::new();
    for source in sources {
        for (at, _) in source.match_indices("bb_gl") {
            let result = &source[source[..at].rfind('\n').map_or(0, |end| end + 1)..at];
            let rest = &source[at + "bb_gl".len()..];
            let is_definition = result.starts_with(|first: char| first.is_ascii_alphabetic())
                && !result.contains('(')
                && rest.starts_with(|first: char| first.is_ascii_uppercase());
            if is_definition
                && let Some((name, rest)) = rest.split_once('(')
                && let Some((parameters, _)) = rest.split_once(')')
            {
                rows.insert(name, row(result.trim(), name, parameters));
            }
        }
    }
    let mut text = format!("/* {NOTICE} */\n");
    list(&mut text, "BB_GL_ENTRY_POINTS", rows.into_values());
    text
}

fn row(result: &str, name: &str, parameters: &str) -> String {
    let parameters = parameters.split_whitespace().collect::<Vec<_>>().join(" ");
    let arguments = parameters.split(',').filter_map(|it| it.rsplit([' ', '*']).next());
    let arguments: Vec<_> = arguments.filter(|&name| name != "void").collect();
    format!("F({result}, {name}, ({parameters}), ({}))", arguments.join(", "))
}
