//! The Rust SDK's side: values, C structs, and the raw imports.

use super::rust::{Side, listed_enum, structure, type_name, values};
use crate::description::{AREAS, ERRNO, KEYS, event_bodies, structs};
use crate::layout::{EVENT_BYTES, Type};
use crate::model::{Field, Variant};

pub fn module() -> String {
    let mut out = String::from("\nuse super::{Job, Numbered, imports};\n");
    values(&mut out, "");
    listed_enum(&mut out, &ERRNO, "");
    emit!(out, "\nimpl crate::Key {{");
    for Variant { name, value, .. } in KEYS.variants {
        emit!(out, "    /// Usage {value}.\n    pub const {name}: Self = Self({value});");
    }
    emit!(out, "}}");
    structs().for_each(|it| structure(&mut out, it, Side::Guest));
    event(&mut out);
    imports(&mut out);
    assertions(&mut out);
    out
}

fn typed(field: &Field) -> String {
    format!("{}: {}", field.name, type_name(&field.parsed(), Side::Guest))
}

fn event(out: &mut String) {
    let words = EVENT_BYTES / 4 - 1;
    emit!(out, "\n#[derive(Default)]\n#[repr(C)]\npub struct Event {{");
    emit!(out, "    pub r#type: u32,\n    body: [u32; {words}],\n}}\n\nimpl Event {{");
    for body in event_bodies() {
        let kind = body.parsed();
        assert!(kind.size() <= 4 * words && kind.alignment() <= 4, "{} does not fit", body.name);
        emit!(out, "    pub fn {}(&self) -> {} {{", body.name, type_name(&kind, Side::Guest));
        emit!(
            out,
            "        // SAFETY: it is no larger than the body, and any bits are valid for it."
        );
        emit!(out, "        unsafe {{ std::mem::transmute_copy(&self.body) }}\n    }}");
    }
    emit!(out, "}}");
}

/// The player checks every pointer, so a call is safe unless it writes through a raw one.
fn imports(out: &mut String) {
    let is_written = |field: &Field| {
        matches!(field.parsed(), Type::Pointer { is_mutable: true, is_single: false, .. })
    };
    emit!(out, "\nimports! {{");
    for call in AREAS.iter().flat_map(|area| area.calls) {
        let safety = if call.parameters.iter().any(is_written) { "unsafe" } else { "safe" };
        let parameters: Vec<_> = call.parameters.iter().map(typed).collect();
        emit!(out, "    {safety} fn {}({});", call.name, parameters.join(", "));
    }
    emit!(out, "}}");
}

fn assertions(out: &mut String) {
    emit!(
        out,
        "\n#[cfg(target_family = \"wasm\")]\nconst _: () = {{\n    use std::mem::offset_of;\n"
    );
    for it in structs() {
        for (field, offset) in it.placed() {
            emit!(out, "    assert!(offset_of!({}, {}) == {offset});", it.name, field.name);
        }
        emit!(out, "    assert!(size_of::<{}>() == {});", it.name, it.size());
    }
    emit!(out, "    assert!(size_of::<Event>() == {EVENT_BYTES});\n}};");
}
