use wasm_encoder::{
    ConstExpr, ElementSection, Elements, Encode, ExportKind, ExportSection, Module, SectionId,
};

use super::encoding::{Functions, common, table_of, write_section};
use super::outline::Outline;
use super::{FUNCTIONS, Part};
use crate::Result;
use crate::entries::Entries;

pub fn encode(outline: &Outline, members: &[u32]) -> Result<Part> {
    let functions = Functions::of(outline, members, 0)?;
    let (own_table, count) = (outline.link_table() + 1, members.len() as u32);
    let (mut imports, mut tables) = (Entries::default(), Entries::default());
    for import in common(outline) {
        let entry = imports.push();
        "".encode(entry);
        import.name.as_str().encode(entry);
        import.kind.encode(entry);
        entry.extend(import.encoded_type);
    }
    tables.push().extend(table_of(count));
    let all = Elements::Functions((0..count).collect());

    let mut module = Module::new();
    write_section(&mut module, SectionId::Type, &functions.types())?;
    write_section(&mut module, SectionId::Import, &imports)?;
    write_section(&mut module, SectionId::Function, &functions.declarations)?;
    write_section(&mut module, SectionId::Table, &tables)?;
    module.section(ExportSection::new().export(FUNCTIONS, ExportKind::Table, own_table));
    module.section(ElementSection::new().active(Some(own_table), &ConstExpr::i32_const(0), all));
    write_section(&mut module, SectionId::Code, &functions.code)?;
    let slots = members.iter().map(|&member| outline.slots_of(member)).collect();
    Ok(Part { module: functions.finish(module), slots })
}
