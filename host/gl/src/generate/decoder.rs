//! The decoder's dispatch: each parameter is checked by its kind, and the command goes to the driver
//! or to the decoder's method of the same name.

use std::fmt::Write;

use super::{NOTICE, Output, snake_case};
use crate::table::{COMMANDS, Command, Data, Kind, Parameter, Service};

/// OpenGL's own calls that the decoder must follow, or check further.
#[rustfmt::skip]
const GUARDED: &[&str] = &[
    "BlendFuncSeparate", "DepthRangef", "StencilFuncSeparate", "StencilMaskSeparate",
    "BindBuffer", "BindBufferBase", "BindBufferRange", "CopyBufferSubData", "BindTransformFeedback",
    "BindVertexArray", "EnableVertexAttribArray", "DisableVertexAttribArray", "VertexAttribPointer",
    "VertexAttribIPointer", "VertexAttribDivisor", "VertexAttrib4f", "VertexAttribI4i",
    "VertexAttribI4ui", "Clear", "ClearBufferfi", "BlitFramebuffer",
    "DrawArrays", "DrawArraysInstanced", "DrawElements", "DrawElementsInstanced",
    "ActiveTexture", "BindTexture", "GenerateMipmap", "TexStorage2D", "TexStorage3D",
    "TexParameteri", "TexParameterf",
    "CopyTexSubImage2D", "CopyTexSubImage3D", "BindRenderbuffer", "RenderbufferStorageMultisample",
    "BindFramebuffer", "FramebufferRenderbuffer", "FramebufferTexture2D", "FramebufferTextureLayer",
    "ReadBuffer", "AttachShader", "DetachShader", "UseProgram",
];

pub fn output() -> Output {
    let (mut plain, mut with_pointers, mut arms) = (String::new(), String::new(), String::new());
    for command in COMMANDS {
        let call = if is_direct(command) {
            let list = if command.data().is_some() { &mut with_pointers } else { &mut plain };
            let _ = writeln!(list, "        fn {}({});", command.name, declared(command));
            direct_call(command)
        } else {
            method_call(command)
        };
        let _ = writeln!(arms, "            opcode::{} => {{", command.name);
        for line in command.parameters.iter().enumerate().map(check).chain(call) {
            let _ = writeln!(arms, "                {line}");
        }
        arms += "            }\n";
    }
    let text = format!(
        "// {NOTICE}

use super::arguments::*;
use super::driver::functions;
use super::fault::{{Fault, Outcome}};
use super::uploads::Upload;
use super::Decoder;
use crate::table::{{enums, opcode}};

functions! {{
    Direct;
    safe {{
{plain}    }}
    unsafe {{
{with_pointers}    }}
}}

impl Decoder {{
    pub(super) fn dispatch(&mut self, code: u16, words: &Words, data: Option<&[u8]>) -> Outcome {{
        match code {{
{arms}            _ => Err(Fault::Malformed(\"an unknown command\")),
        }}
    }}
}}
"
    );
    Output { path: "host/gl/src/decoder/dispatch_generated.rs", text }
}

fn is_direct(command: &Command) -> bool {
    command.service == Service::Direct && !GUARDED.contains(&command.name)
}

fn check((index, Parameter { name, kind }): (usize, &Parameter)) -> String {
    let word = format!("words[{index}]");
    let names = |kind| format!("self.objects.{}", plural(kind));
    let value = match *kind {
        Kind::Int => format!("{word}.cast_signed()"),
        Kind::Uint => word,
        Kind::Size => format!("not_negative({word})?"),
        Kind::Offset => format!("not_negative({word})? as usize"),
        Kind::Float => format!("f32::from_bits({word})"),
        Kind::Bool => format!("{word} != 0"),
        Kind::Bits(allowed) => format!("only_bits({word}, {allowed:#x})?"),
        Kind::Enum(set) => format!("one_of({word}, &enums::{})?", set.name),
        Kind::AttribIndex => format!("attrib_index({word})?"),
        Kind::Object(kind) => format!("{}.get_or_none({word})?", names(kind)),
        Kind::Existing(kind) => format!("{}.get({word})?", names(kind)),
        Kind::New(kind) => format!("{}.vacancy({word})?", names(kind)),
        Kind::Location => format!("self.uniform_location({word})"),
        Kind::Data(Data::NullableBytes | Data::Pixels { nullable: true }) => "data".into(),
        Kind::Data(Data::Bytes | Data::Text | Data::Pixels { .. }) => "not_null(data)?".into(),
        Kind::Data(Data::Array { group, .. }) => format!("groups::<{group}>(data)?"),
        Kind::Data(Data::Enums(set)) => format!("each_one_of(data, &enums::{})?", set.name),
    };
    format!("let {}= {value};", local(name))
}

/// `data` and `words` are taken.
fn local(name: &str) -> String {
    if name == "data" { "bytes ".into() } else { format!("{name} ") }
}

fn plural(kind: crate::table::ObjectKind) -> String {
    let name = snake_case(&format!("{kind:?}"));
    name.strip_suffix("ry").map_or_else(|| format!("{name}s"), |stem| format!("{stem}ries"))
}

/// The name, the type and the value of each of the driver's parameters.
fn driver_parameters(command: &Command) -> Vec<(&'static str, &'static str, String)> {
    let mut list = Vec::new();
    for &Parameter { name, kind } in command.parameters {
        let (rust_type, value) = match kind {
            Kind::Int | Kind::Location => ("i32", name.into()),
            Kind::Float => ("f32", name.into()),
            Kind::Bool => ("bool", name.into()),
            Kind::Uint | Kind::Size | Kind::Bits(_) | Kind::Enum(_) => ("u32", name.into()),
            Kind::Object(_) => ("u32", format!("id_of(&{name})")),
            Kind::Existing(_) => ("u32", format!("{name}.id")),
            Kind::Data(Data::Array { .. }) => {
                list.insert(1, ("count", "u32", format!("{name}.len() as u32")));
                ("*const u8", format!("{name}.as_ptr().cast()"))
            }
            _ => panic!(
                "{}'s {name} needs a method of the decoder; list it in GUARDED",
                command.name
            ),
        };
        list.push((name, rust_type, value));
    }
    list
}

fn declared(command: &Command) -> String {
    let parameters = driver_parameters(command).into_iter();
    parameters
        .map(|(name, rust_type, _)| format!("{name}: {rust_type}"))
        .collect::<Vec<_>>()
        .join(", ")
}

fn direct_call(command: &Command) -> Vec<String> {
    let values: Vec<_> = driver_parameters(command).into_iter().map(|it| it.2).collect();
    let call = format!("self.direct.{}({})", command.name, values.join(", "));
    match command.data() {
        None => vec![format!("{call};"), "Ok(())".into()],
        Some(_) => vec![
            "// SAFETY: the count is that of the groups which the pointer leads to.".into(),
            format!("unsafe {{ {call} }};"),
            "Ok(())".into(),
        ],
    }
}

fn method_call(command: &Command) -> Vec<String> {
    let name = command.name;
    let is_upload = name.contains("Tex") && name.contains("Image") && !name.starts_with("Copy");
    let argument = |parameter: &Parameter| match parameter.kind {
        Kind::Data(Data::Pixels { nullable: true }) if is_upload => "data: bytes".into(),
        Kind::Data(_) if is_upload => "data: Some(bytes)".into(),
        _ => local(parameter.name).trim_end().to_owned(),
    };
    let arguments = command.parameters.iter().map(argument).collect::<Vec<_>>().join(", ");
    if !is_upload {
        return vec![format!("self.{}({arguments})", snake_case(name))];
    }
    let [is_part, is_compressed, is_from_buffer] =
        ["Sub", "Compressed", "FromBuffer"].map(|word| name.contains(word));
    vec![
        format!(
            "let kind = Upload {{ is_part: {is_part}, is_compressed: {is_compressed}, is_from_buffer: {is_from_buffer}, ..Upload::PLAIN }};"
        ),
        format!("self.upload(Upload {{ {arguments}, ..kind }})"),
    ]
}
