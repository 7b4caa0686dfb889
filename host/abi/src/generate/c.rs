//! The C header. It must compile in any dialect of C or C++, and natively too.

use super::snake_case;
use crate::description::{AREAS, ERRNO, EVENTS, KEYS, enums, event_bodies, structs};
use crate::layout::{EVENT_BYTES, Type};
use crate::model::{Call, Constant, Doc, Enum, Field, Number, Struct, Variant};

const OPENING: &str = r#"/* The constants, types and raw imports of brinebox_v1. Include <brinebox.h> instead. */
#ifndef BRINEBOX_ABI_GENERATED_H
#define BRINEBOX_ABI_GENERATED_H

#include "base.h"
"#;

pub fn header() -> String {
    let mut out = String::from(OPENING);
    enumeration(&mut out, &KEYS);
    for area in AREAS {
        emit!(out, "\n/* ---- {} ---- */", area.name);
        area.constants.iter().for_each(|it| constant(&mut out, it));
        area.enums.iter().for_each(|it| enumeration(&mut out, it));
        area.structs.iter().for_each(|it| structure(&mut out, it));
    }
    event(&mut out);
    emit!(out, "\n/* ---- imports ---- */\n");
    AREAS.iter().flat_map(|area| area.calls).for_each(|it| import(&mut out, it));
    assertions(&mut out);
    out + "\n#endif\n"
}

fn comment(out: &mut String, indent: &str, doc: Doc) {
    if !doc.is_empty() {
        emit!(out, "{indent}/*{} */", doc.join(&format!("\n{indent} *")));
    }
}

fn type_name(name: &str) -> String {
    format!("bb_{}", snake_case(name))
}

fn variant_name(prefix: &str, variant: &Variant) -> String {
    // Rust has `Key::DIGIT_1`, since a name there cannot start with a digit.
    format!("BB_{prefix}_{}", snake_case(variant.name).to_uppercase().replace("DIGIT_", ""))
}

/// Declares `name` as a `kind`.
fn declare(kind: &Type, name: &str) -> String {
    match kind {
        Type::Scalar(scalar) => format!("{} {name}", scalar.c),
        Type::Enum(of) | Type::Struct(Struct { name: of, .. }) => {
            format!("{} {name}", type_name(of))
        }
        Type::Event => format!("bb_event {name}"),
        Type::Array(of, count) => declare(of, &format!("{name}[{count}]")),
        Type::Pointer { to, is_mutable, .. } => {
            let star = if matches!(**to, Type::Array(..)) { "" } else { "*" };
            let constness = if *is_mutable { "" } else { "const " };
            format!("{constness}{}", declare(to, &format!("{star}{name}")))
        }
    }
}

fn declaration(field: &Field) -> String {
    declare(&field.parsed(), field.plain_name())
}

fn constant(out: &mut String, Constant { doc, name, value, .. }: &Constant) {
    let value = match *value {
        Number::Integer(u64::MAX) => "UINT64_MAX".into(),
        Number::Integer(value) => value.to_string(),
        Number::Float(f32::INFINITY) => "(__builtin_inff())".into(),
        Number::Float(value) => format!("({value:?}f)"),
    };
    out.push('\n');
    comment(out, "", doc);
    emit!(out, "#define BB_{name} {value}");
}

fn enumeration(out: &mut String, Enum { doc, name, prefix, variants }: &Enum) {
    out.push('\n');
    comment(out, "", doc);
    emit!(out, "typedef enum {} {{", type_name(name));
    for variant in *variants {
        comment(out, "    ", variant.doc);
        emit!(out, "    {} = {},", variant_name(prefix, variant), variant.value);
    }
    end_enum(out, name);
}

/// Old dialects allow no comma after the last variant.
fn end_enum(out: &mut String, name: &str) {
    out.truncate(out.len() - ",\n".len());
    emit!(out, "\n}} {};", type_name(name));
}

fn structure(out: &mut String, Struct { doc, name, fields, c_fields }: &Struct) {
    out.push('\n');
    comment(out, "", doc);
    emit!(out, "typedef struct {} {{", type_name(name));
    for field in fields.iter().chain(*c_fields) {
        comment(out, "    ", field.doc);
        emit!(out, "    {};", declaration(field));
    }
    emit!(out, "}} {};", type_name(name));
}

fn event(out: &mut String) {
    emit!(out, "\n/* ---- events ---- */\n\ntypedef enum bb_event_type {{");
    for event in EVENTS {
        comment(out, "    ", event.variant.doc);
        if let Some(body) = &event.body {
            emit!(out, "    /* Its member of bb_event is `{}`. */", body.name);
        }
        if let Some(call) = event.after {
            emit!(out, "    /* It comes only once the game has called bb_{call}. */");
        }
        emit!(out, "    {} = {},", variant_name("EVENT", &event.variant), event.variant.value);
    }
    end_enum(out, "EventType");
    emit!(out, "\ntypedef struct bb_event {{\n    bb_event_type type;\n    __extension__ union {{");
    event_bodies().for_each(|body| emit!(out, "        {};", declaration(body)));
    emit!(out, "        uint32_t reserved[{}];\n    }};\n}} bb_event;", EVENT_BYTES / 4 - 1);
}

fn import(out: &mut String, Call { doc, name, parameters }: &Call) {
    let list = parameters.iter().map(declaration).collect::<Vec<_>>().join(", ");
    comment(out, "", doc);
    emit!(out, "BB_IMPORT({name}, {});", if list.is_empty() { "void" } else { &list });
}

fn assertions(out: &mut String) {
    emit!(out, "\n/* ---- as the player has them ---- */\n\n#ifdef __wasi__");
    let mut hold = |what: String, value: u32| emit!(out, "BB_ASSERT({what} == {value});");
    for it in enums().chain([&KEYS]) {
        hold(format!("sizeof({})", type_name(it.name)), 4);
    }
    for it in structs() {
        let name = type_name(it.name);
        for (field, offset) in it.placed() {
            hold(format!("offsetof({name}, {})", field.plain_name()), offset);
        }
        match it.c_fields.first() {
            Some(own) => hold(format!("offsetof({name}, {})", own.name), it.size()),
            None => hold(format!("sizeof({name})"), it.size()),
        }
    }
    hold("offsetof(bb_event, reserved)".into(), 4);
    hold("sizeof(bb_event)".into(), EVENT_BYTES);
    for errno in ERRNO.variants {
        hold(errno.standard_name.expect("an errno has a name in C").into(), errno.value);
    }
    emit!(out, "#endif");
}
