use std::ops::Range;

use wasmparser::{
    Element, ElementItems, ElementKind, FuncType, FunctionBody, Operator, Parser, Payload, TypeRef,
};

use super::Unsupported;

pub struct CallSite {
    pub range: Range<usize>,
    pub type_index: u32,
    pub is_tail_call: bool,
}

/// What a module that wasm-ld has just linked does with function pointers.
#[derive(Default)]
pub struct Survey {
    pub sections: Vec<(u8, Range<usize>)>,
    pub types: Vec<FuncType>,
    /// The index of each function's type, imports first.
    pub function_types: Vec<u32>,
    pub table_start: i32,
    pub table: Vec<u32>,
    pub call_sites: Vec<CallSite>,
}

impl Survey {
    pub fn of(module: &[u8]) -> Result<Self, Unsupported> {
        let mut survey = Self::default();
        for payload in Parser::new(0).parse_all(module) {
            let payload = payload?;
            survey.sections.extend(payload.as_section());
            match payload {
                Payload::TypeSection(types) => {
                    survey.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        if let TypeRef::Func(type_index) = import?.ty {
                            survey.function_types.push(type_index);
                        }
                    }
                }
                Payload::FunctionSection(functions) => {
                    for type_index in functions {
                        survey.function_types.push(type_index?);
                    }
                }
                Payload::ElementSection(segments) => {
                    for segment in segments {
                        survey.read_table(segment?)?;
                    }
                }
                Payload::CodeSectionEntry(body) => survey.find_calls(&body)?,
                _ => {}
            }
        }
        Ok(survey)
    }

    pub fn type_of(&self, function: u32) -> &FuncType {
        &self.types[self.function_types[function as usize] as usize]
    }

    fn read_table(&mut self, segment: Element) -> Result<(), Unsupported> {
        if let ElementKind::Active { table_index: None | Some(0), offset_expr } = segment.kind
            && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
            && let ElementItems::Functions(functions) = segment.items
            && self.table.is_empty()
        {
            self.table_start = value;
            self.table = functions.into_iter().collect::<Result<_, _>>()?;
            return Ok(());
        }
        Err(Unsupported::Table)
    }

    fn find_calls(&mut self, body: &FunctionBody) -> Result<(), Unsupported> {
        let mut operators = body.get_operators_reader()?;
        while !operators.eof() {
            let (operator, start) = operators.read_with_offset()?;
            let (type_index, is_tail_call) = match operator {
                Operator::CallIndirect { type_index, table_index: 0 } => (type_index, false),
                Operator::ReturnCallIndirect { type_index, table_index: 0 } => (type_index, true),
                _ => continue,
            };
            let range = start..operators.original_position();
            self.call_sites.push(CallSite { range, type_index, is_tail_call });
        }
        Ok(())
    }
}
