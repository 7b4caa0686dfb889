//! The generated part of the browser's replayer, whose other files are in `host/web/js/gl`.

use std::fmt::Write;

use super::NOTICE;
use crate::pixels::{COMPONENT_TYPES, COMPONENTS, COMPRESSED_FORMATS, FORMATS, PACKED_TYPES};
use crate::table::{
    COMMANDS, Command, Data, EXTENSIONS, EnumSet, Kind, LIMITS, ObjectKind, Parameter, Scalar,
    Service, opcode,
};
use crate::{budget, consts, wire};

/// Calls that need no translation, but that cost memory or change what the replayer must know.
const ALSO_BY_HAND: &[u16] = &[
    opcode::GenerateMipmap,
    opcode::ReadBuffer,
    opcode::RenderbufferStorageMultisample,
    opcode::TexStorage2D,
    opcode::TexStorage3D,
    opcode::UseProgram,
];

fn header() -> String {
    format!("// {NOTICE}\n\n")
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Create(ObjectKind),
    Delete(ObjectKind),
    /// WebGL's call of that name, which checks its own arguments.
    Direct,
    /// A function of the replayer's, which is given only arguments that the table allows.
    ByHand,
}

fn form(command: &Command) -> Form {
    match command.parameters.first().map(|first| first.kind) {
        Some(Kind::New(kind)) => Form::Create(kind),
        Some(Kind::Existing(kind)) if command.name.starts_with("Delete") => Form::Delete(kind),
        _ if command.service == Service::ByHand || ALSO_BY_HAND.contains(&command.opcode) => {
            Form::ByHand
        }
        _ => Form::Direct,
    }
}

fn by_hand() -> impl Iterator<Item = &'static Command> {
    COMMANDS.iter().filter(|command| form(command) == Form::ByHand)
}

fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |text, word| text + &word[..1].to_uppercase() + &word[1..])
}

fn webgl_call(command: &Command, arguments: &[String]) -> String {
    let name = match command.opcode {
        opcode::ClearDepthf | opcode::DepthRangef => command.name.trim_end_matches('f'),
        _ => command.name,
    };
    format!("c.gl.{}{}({})", name[..1].to_lowercase(), &name[1..], list(arguments))
}

/// The set whose values the replayer checks, for a command that is not left to WebGL.
fn checked_set(parameter: &Parameter) -> Option<&'static EnumSet> {
    match parameter.kind {
        Kind::Enum(set) | Kind::Data(Data::Enums(set)) => Some(set),
        _ => None,
    }
}

pub fn commands() -> String {
    let mut text = header();
    text += "/** @import { ByHand, Command } from \"./types.generated.js\" */\n\
         import { floats, ints, words } from \"./batch.js\";\n\n";
    for (name, value) in [
        ("INVALID_ENUM", consts::INVALID_ENUM),
        ("INVALID_VALUE", consts::INVALID_VALUE),
        ("INVALID_OPERATION", consts::INVALID_OPERATION),
    ] {
        writeln!(text, "const {name} = {value};").unwrap();
    }
    let checked = COMMANDS.iter().filter(|command| form(command) != Form::Direct);
    let mut sets: Vec<_> = checked.flat_map(|it| it.parameters).filter_map(checked_set).collect();
    sets.sort_by_key(|set| set.name);
    sets.dedup();
    for EnumSet { name, values } in sets {
        writeln!(text, "const {name} = new Set([{}]);", list(*values)).unwrap();
    }
    text += "\n/** @type {(...fields: [number, number, boolean, boolean, Command[\"run\"]]) => Command} */\n\
             const command = (parameters, unit, mayBeNull, isQuery, run) => \
             ({ parameters, unit, mayBeNull, isQuery, run });\n\n\
             /** @type {(byHand: ByHand) => Command[]} */\n\
             export const commandsFor = (byHand) => [\n";
    for command in COMMANDS {
        let (unit, may_be_null) = match command.data() {
            None => (0, false),
            Some(Data::Array { group, .. }) => (4 * group, false),
            Some(Data::Enums(_)) => (4, false),
            Some(data) => {
                (1, matches!(data, Data::NullableBytes | Data::Pixels { nullable: true }))
            }
        };
        let (count, body) = (command.parameters.len(), body(command));
        let inputs = if body.concat().contains("[at + ") { "(c, at)" } else { "(c)" };
        let (is_query, body) = (command.reply, body.join("\n    "));
        writeln!(
            text,
            "  command({count}, {unit}, {may_be_null}, {is_query}, {inputs} => {{\n    {body}\n  }}),"
        )
        .unwrap();
    }
    text + "];\n" + &shortcut()
}

/// Most of a frame is draws and single uniforms, and a call through the list adds an eighth to each.
fn shortcut() -> String {
    let mut text = format!(
        "\n/**\n \
         * Runs draws and single uniforms from `at` on, and gives where any other command starts.\n \
         * @type {{(c: import(\"./context.js\").Context, at: number, length: number) => number}}\n \
         */\n\
         export const runCommonest = (c, at, length) => {{\n  \
           for (let end; at < length; at = end) {{\n    \
             const header = words[at];\n    \
             end = at + (header >>> {});\n    \
             if (end > length) break;\n    \
             switch (header & {}) {{\n",
        wire::OPCODE_BITS,
        (1 << wire::OPCODE_BITS) - 1,
    );
    let is_common =
        |it: &&Command| ["Uniform", "Draw"].iter().any(|start| it.name.starts_with(start));
    for command in COMMANDS.iter().filter(is_common).filter(|it| form(it) == Form::Direct) {
        let (mut words, mut wrong_data) = (command.fixed_words(), String::new());
        let mut arguments: Vec<_> = command.parameters.iter().zip(1..).map(argument).collect();
        if let Some(Data::Array { element, group }) = command.data() {
            wrong_data = format!(" || words[at + {}] !== {}", words - 1, 4 * group);
            arguments.pop();
            arguments.push(format!("{}, at + {words}, {group}", view(element)));
            words += group;
        }
        let (opcode, header) = (command.opcode, wire::header(command.opcode, words));
        writeln!(
            text,
            "      case {opcode}:\n        \
             if (header !== {header}{wrong_data}) return at;\n        \
             {};\n        \
             break;",
            webgl_call(command, &arguments)
        )
        .unwrap();
    }
    text + "      default:\n        return at;\n    }\n  }\n  return at;\n};\n"
}

fn view(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Float => "floats",
        Scalar::Int => "ints",
        Scalar::Uint => "words",
    }
}

/// The value of the parameter at this place in its command.
fn argument((parameter, place): (&Parameter, u32)) -> String {
    let read = |scalar| format!("{}[at + {place}]", view(scalar));
    match parameter.kind {
        Kind::Int | Kind::Size | Kind::Offset => read(Scalar::Int),
        Kind::Uint | Kind::Bits(_) | Kind::Enum(_) | Kind::AttribIndex | Kind::New(_) => {
            read(Scalar::Uint)
        }
        Kind::Float => read(Scalar::Float),
        Kind::Bool => read(Scalar::Uint) + " !== 0",
        Kind::Object(_) | Kind::Existing(_) => camel_case(parameter.name),
        Kind::Location => format!("c.locations[{}] ?? null", read(Scalar::Int)),
        Kind::Data(_) => "c.data".into(),
    }
}

/// The lines of a function of the context `c`, and of `at`, where the command starts.
fn body(command: &Command) -> Vec<String> {
    let form = form(command);
    let (mut lines, mut arguments) = (Vec::new(), Vec::new());
    for (parameter, place) in command.parameters.iter().zip(1..) {
        let mut value = argument((parameter, place));
        if let Kind::Object(kind) | Kind::Existing(kind) = parameter.kind {
            lines.push(format!("const {value} = c.names.{kind:?}[words[at + {place}]];"));
        }
        let refusal = match parameter.kind {
            Kind::Object(_) => Some((format!("{value} === undefined"), "INVALID_OPERATION")),
            Kind::Existing(_) => Some((format!("!{value}"), "INVALID_OPERATION")),
            Kind::Data(Data::Array { element, .. }) if form == Form::Direct => {
                // To WebGL, a length of zero means all the rest.
                lines.push("if (c.data.length === 0) return;".into());
                value =
                    format!("c.data.source.{}, c.data.start, c.data.length >> 2", view(element));
                None
            }
            _ if form == Form::Direct => None,
            Kind::Size | Kind::Offset => Some((format!("{value} < 0"), "INVALID_VALUE")),
            Kind::Enum(set) => Some((format!("!{}.has({value})", set.name), "INVALID_ENUM")),
            Kind::Data(Data::Enums(EnumSet { name, .. })) => {
                Some((format!("!c.data.words().every((it) => {name}.has(it))"), "INVALID_ENUM"))
            }
            _ => None,
        };
        lines.extend(refusal.map(|(test, error)| format!("if ({test}) return c.note({error});")));
        arguments.push(value);
    }
    match form {
        Form::Direct => lines.push(webgl_call(command, &arguments) + ";"),
        Form::Create(kind) => {
            let create = webgl_call(command, &arguments[1..]);
            lines.push(format!("c.objects.add(\"{kind:?}\", {}, () => {create});", arguments[0]));
        }
        Form::Delete(kind) => {
            lines.push(webgl_call(command, &arguments) + ";");
            lines.push(format!("c.objects.remove(\"{kind:?}\", words[at + 1]);"));
        }
        Form::ByHand => {
            arguments.insert(0, "c".into());
            lines.push(format!("return byHand.{}({});", command.name, list(arguments)));
        }
    }
    lines
}

pub fn constants() -> String {
    let mut text = header();
    macro_rules! export {
        ($($module:ident::$name:ident),*) => {
            $(writeln!(text, "export const {} = {};", stringify!($name), $module::$name).unwrap();)*
        };
    }
    export! {
        wire::OPCODE_BITS, wire::MAX_BATCH_BYTES, wire::MAX_REPLY_BYTES, wire::MAX_STAGED_BYTES,
        wire::MAX_LOG_BYTES, wire::DATA_STAGED, wire::DATA_NULL, wire::MAX_NAMES,
        wire::MAX_LOCATIONS, wire::MAX_ATTRIBS, wire::FIRST_ERROR, wire::LATE_ERROR_SHIFT,
        budget::OBJECT_BYTES, budget::PROGRAM_BYTES, budget::MAX_SHADER_BYTES,
        budget::MAX_NAME_BYTES
    }
    let kinds = list(ObjectKind::ALL.map(|kind| format!("\"{kind:?}\"")));
    writeln!(text, "export const OBJECT_KINDS = [{kinds}];").unwrap();
    let extensions = list(EXTENSIONS.iter().map(|extension| format!("{:?}", extension.webgl)));
    writeln!(text, "export const EXTENSIONS = [{extensions}];").unwrap();
    let limits = list(LIMITS.iter().map(|limit| {
        format!("[{}, {}, {}]", limit.pname, limit.element, limit.scalar == Scalar::Float)
    }));
    text += "/** @type {[pname: number, element: number, isFloat: boolean][]} */\n";
    writeln!(text, "export const LIMITS = [{limits}];").unwrap();

    for (name, rows) in [
        ("COMPONENTS", COMPONENTS),
        ("COMPONENT_TYPES", COMPONENT_TYPES),
        ("PACKED_TYPES", PACKED_TYPES),
    ] {
        let rows = list(rows.iter().map(|(key, value)| format!("{key}: {value}")));
        text += "/** @type {Record<number, number>} */\n";
        writeln!(text, "export const {name} = {{ {rows} }};").unwrap();
    }
    let texels = FORMATS.iter().map(|it| (it.internal, [1, 1, it.texel_bytes]));
    let blocks = COMPRESSED_FORMATS
        .iter()
        .map(|it| (it.internal, [it.block_width, it.block_height, it.block_cost()]));
    let rows = list(texels.chain(blocks).map(|(format, block)| format!("{format}: {block:?}")));
    text += "/** @type {Record<number, [width: number, height: number, bytes: number]>} */\n";
    text + &format!("export const BLOCKS = {{ {rows} }};\n")
}

fn webgl_type(kind: ObjectKind) -> String {
    format!("WebGL{kind:?}{}", if kind == ObjectKind::VertexArray { "Object" } else { "" })
}

pub fn types() -> String {
    let mut text = header();
    text += "import type { Data } from \"./batch.js\";\n\
         import type { Context } from \"./context.js\";\n\n\
         /** A query gives a promise if its reply is not ready. */\n\
         type Done = Promise<void> | void;\n\n\
         export type Command = {\n  \
           parameters: number;\n  \
           /** The length of its data is a multiple of this. It is zero if there is none. */\n  \
           unit: number;\n  \
           mayBeNull: boolean;\n  \
           isQuery: boolean;\n  \
           run: (context: Context, at: number) => Done;\n\
         };\n\n\
         /** The name zero has null, and a free one undefined. */\n\
         export type Names = { [Kind in keyof ObjectKinds]: (ObjectKinds[Kind] | null | undefined)[] };\n\n\
         export type ObjectKinds = {\n";
    for kind in ObjectKind::ALL {
        writeln!(text, "  {kind:?}: {};", webgl_type(kind)).unwrap();
    }
    text += "};\n\n/** The commands that are written out. */\nexport type ByHand = {\n";
    for command in by_hand() {
        let parameters = command.parameters.iter().map(|Parameter { name, kind }| {
            let of = match *kind {
                Kind::Bool => "boolean".into(),
                Kind::Data(_) => "Data".into(),
                Kind::Existing(kind) => webgl_type(kind),
                Kind::Object(kind) => webgl_type(kind) + " | null",
                _ => "number".into(),
            };
            format!(", {}: {of}", camel_case(name))
        });
        let parameters: String = parameters.collect();
        writeln!(text, "  {}(context: Context{parameters}): Done;", command.name).unwrap();
    }
    text + "};\n"
}
