//! All that a module can count on, one fact to a line.

use std::collections::BTreeSet;

use crate::description::{AREAS, ERRNO, EVENTS, KEYS, constants, enums, structs};
use crate::layout::Type;
use crate::model::{Enum, Field, Number};

/// Spaced alike, whatever the compiler made of the description.
fn shape(field: &Field) -> String {
    field.kind.replace(' ', "").replace("mut", "mut ").replace("const", "const ").replace(';', "; ")
}

/// The enums in a type, at any depth.
fn enums_in(kind: &Type) -> Vec<&'static str> {
    match kind {
        Type::Enum(name) => vec![name],
        Type::Struct(it) => it.fields.iter().flat_map(|field| enums_in(&field.parsed())).collect(),
        Type::Array(of, _) => enums_in(of),
        _ => Vec::new(),
    }
}

pub fn facts() -> BTreeSet<String> {
    let mut facts = BTreeSet::new();
    for call in AREAS.iter().flat_map(|area| area.calls) {
        let parameters: Vec<_> = call.parameters.iter().map(shape).collect();
        facts.insert(format!("call {}({})", call.name, parameters.join(", ")));
    }
    facts.extend(constants().map(|it| match it.value {
        Number::Integer(value) => format!("constant {} = {value}", it.name),
        Number::Float(value) => format!("constant {} = {value}", it.name),
    }));
    for it in structs() {
        let fields =
            it.placed().map(|(field, at)| format!("{at} {}: {}", field.name, shape(field)));
        let fields = fields.collect::<Vec<_>>().join(", ");
        facts.insert(format!("struct {} of {} bytes: {fields}", it.name, it.size()));
    }
    for Enum { name, variants, .. } in enums().chain([&ERRNO]) {
        facts.extend(variants.iter().enumerate().map(|(place, variant)| {
            format!("enum {name}::{} = {} in place {place}", variant.name, variant.value)
        }));
    }
    facts.extend(KEYS.variants.iter().map(|key| format!("key {} = {}", key.name, key.value)));
    for event in EVENTS {
        let body = event.body.as_ref().map(shape).unwrap_or_default();
        let after = event.after.map(|call| format!(" after {call}")).unwrap_or_default();
        let (name, value) = (event.variant.name, event.variant.value);
        facts.insert(format!("event {name}({body}) = {value}{after}"));

        // A released module could not skip a new button, say, in an event that it knows.
        let carried: Vec<_> = event.body.iter().flat_map(|it| enums_in(&it.parsed())).collect();
        let carried = enums().filter(|it| carried.contains(&it.name));
        facts
            .extend(carried.map(|it| format!("enum {} ends after {}", it.name, it.variants.len())));
    }
    facts
}
