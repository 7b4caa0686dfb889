//! What core's Rust and the SDK's have in common.

use crate::description::{EVENTS, constants, enums};
use crate::layout::{Scalar, Type};
use crate::model::{Constant, Doc, Enum, Number, Struct, Variant};

/// Which side of the ABI the code is on. To the host, a game's pointer is a number.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Host,
    Guest,
}

/// An enum is a `u32` on both sides, since the other may send any number.
pub fn type_name(kind: &Type, side: Side) -> String {
    match (kind, side) {
        (Type::Scalar(Scalar { host: name, .. }), Side::Host)
        | (Type::Scalar(Scalar { guest: name, .. }), Side::Guest)
        | (Type::Struct(Struct { name, .. }), _) => (*name).into(),
        (Type::Enum(_), _) | (Type::Pointer { .. }, Side::Host) => "u32".into(),
        (Type::Event, _) => "Event".into(),
        (Type::Array(of, count), _) => format!("[{}; {count}]", type_name(of, side)),
        (Type::Pointer { to, is_mutable, is_single }, Side::Guest) => {
            let sign = match (is_single, is_mutable) {
                (true, true) => "&mut ",
                (true, false) => "&",
                (false, true) => "*mut ",
                (false, false) => "*const ",
            };
            format!("{sign}{}", type_name(to, side))
        }
    }
}

pub fn comment(out: &mut String, indent: &str, doc: Doc) {
    doc.iter().for_each(|line| emit!(out, "{indent}///{line}"));
}

/// The constants and the enums. `derives` are beyond those that any enum has.
pub fn values(out: &mut String, derives: &str) {
    for Constant { doc, name, kind, value } in constants() {
        let value = match *value {
            Number::Integer(u64::MAX) => "u64::MAX".into(),
            Number::Integer(value) => value.to_string(),
            Number::Float(f32::INFINITY) => "f32::INFINITY".into(),
            Number::Float(value) => format!("{value:?}"),
        };
        out.push('\n');
        comment(out, "", doc);
        emit!(out, "pub const {name}: {kind} = {value};");
    }
    enums().for_each(|it| listed_enum(out, it, derives));
    let events: Vec<_> = EVENTS.iter().map(|event| &event.variant).collect();
    enumeration(out, &[" Which event it is."], "EventType", &events, derives);
}

pub fn listed_enum(out: &mut String, it: &Enum, derives: &str) {
    enumeration(out, it.doc, it.name, &it.variants.iter().collect::<Vec<_>>(), derives);
}

/// As in C, zero is the default.
fn enumeration(out: &mut String, doc: Doc, name: &str, variants: &[&Variant], derives: &str) {
    let default = if variants[0].value == 0 { ", Default" } else { "" };
    out.push('\n');
    comment(out, "", doc);
    emit!(out, "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash{default}{derives})]");
    emit!(out, "pub enum {name} {{");
    for variant in variants {
        comment(out, "    ", variant.doc);
        if variant.value == 0 {
            emit!(out, "    #[default]");
        }
        emit!(out, "    {} = {},", variant.name, variant.value);
    }
    let all: Vec<_> = variants.iter().map(|variant| format!("Self::{}", variant.name)).collect();
    emit!(out, "}}\n\nimpl Numbered for {name} {{");
    emit!(out, "    const ALL: &[Self] = &[{}];\n", all.join(", "));
    emit!(out, "    fn number(self) -> u32 {{\n        self as u32\n    }}\n}}");
}

pub fn structure(out: &mut String, it: &Struct, side: Side) {
    out.push('\n');
    comment(out, "", it.doc);
    emit!(out, "#[derive(Clone, Copy, Debug, Default, PartialEq)]");
    if side == Side::Guest {
        emit!(out, "#[repr(C)]");
    }
    emit!(out, "pub struct {} {{", it.name);
    for field in it.fields {
        comment(out, "    ", field.doc);
        emit!(out, "    pub {}: {},", field.name, type_name(&field.parsed(), side));
    }
    emit!(out, "}}");
}
