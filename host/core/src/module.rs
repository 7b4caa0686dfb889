//! What a module needs, found without compiling it.

use std::collections::HashSet;

use wasmparser::{
    BinaryReaderError, CompositeInnerType, Encoding, ExternalKind, FuncType, Import, MemoryType,
    Parser, Payload, TypeRef, ValType,
};

use crate::Limits;
use crate::imports::{self, ValueType};
use crate::tables::{self, TableSize, TablesTooLarge};

pub const SPAWN: (&str, &str) = ("wasi", "thread-spawn");
pub const PAGE_BYTES: u64 = 65536;
/// The standard's limit for engines.
const MAX_TYPES: usize = 1_000_000;
const MAX_NAMED: usize = 8;

#[derive(Debug, thiserror::Error)]
pub enum ModuleError {
    #[error(
        "it is an HTML page, not a WebAssembly module; point to the game's .wasm file or its folder"
    )]
    Html,
    #[error("it is not a WebAssembly module; build the game for wasm32-wasip1")]
    NotWasm,
    #[error(
        "it is a WebAssembly component, and Brinebox runs core modules; build it for wasm32-wasip1, \
         not wasip2"
    )]
    Component,
    #[error("the module is damaged or cut short ({0}); build or fetch it again")]
    Malformed(String),
    #[error("it imports {}, which Brinebox does not provide; {}", .0.join(", "), remedy(.0))]
    MissingImports(Vec<String>),
    #[error("it imports {0} with the wrong signature; rebuild it with this version's SDK")]
    WrongSignature(String),
    #[error("it has no `_start`, so it is a library and not a program; build it with a `main`")]
    NoStart,
    #[error(
        "it defines a shared memory of its own; build it for wasm32-wasip1-threads, which imports one"
    )]
    OwnSharedMemory,
    #[error(
        "it starts with {} of memory, and the limit is {}; raise it with --max-memory",
        in_units(*.needed),
        in_units(*.limit)
    )]
    TooMuchMemory { needed: u64, limit: u64 },
    #[error(transparent)]
    Tables(#[from] TablesTooLarge),
}

fn remedy(missing: &[String]) -> &'static str {
    let has = |text| missing.iter().any(|name| name.contains(text));
    if has("brinebox_") {
        "it may be built for a newer Brinebox, so upgrade"
    } else if has("emscripten") || has("wbindgen") {
        "it was built for a web page's JavaScript, so rebuild it for wasm32-wasip1"
    } else {
        "link that code into the module, and build it for wasm32-wasip1"
    }
}

/// Such as `1.5 GiB`. It uses no float, since printing one takes 8 KB of the browser player.
fn in_units(bytes: u64) -> String {
    let power = bytes.max(1).ilog2() / 10;
    let Some(prefix) = power.checked_sub(1) else { return format!("{bytes} B") };
    let tenths = (((u128::from(bytes) * 20) >> (10 * power)) as u64).div_ceil(2);
    format!("{}.{} {}iB", tenths / 10, tenths % 10, char::from(b"KMGTPE"[prefix as usize]))
}

impl From<BinaryReaderError> for ModuleError {
    fn from(error: BinaryReaderError) -> Self {
        Self::Malformed(error.to_string())
    }
}

#[derive(Debug, Default)]
pub struct ModuleInfo {
    /// The names that it imports from `brinebox_v1`.
    pub calls: HashSet<&'static str>,
    /// Whether it imports a shared memory.
    pub threaded: bool,
    /// Whether it says that it draws without OpenGL where there is no graphics processor.
    pub gl_is_optional: bool,
}

/// What a module's imports say it may use, so that a player starts nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    pub video: bool,
    pub input: bool,
    pub rumble: bool,
    pub audio: bool,
}

/// Checks that a module is a game that can run here.
pub fn inspect(module: &[u8], limits: &Limits) -> Result<ModuleInfo, ModuleError> {
    if !module.starts_with(b"\0asm") {
        let text = module.strip_prefix("\u{feff}".as_bytes()).unwrap_or(module).trim_ascii_start();
        return Err(if text.starts_with(b"<") { ModuleError::Html } else { ModuleError::NotWasm });
    }
    let mut info = ModuleInfo::default();
    let (mut types, mut missing, mut has_start) = (Vec::new(), Vec::new(), false);
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::Version { encoding: Encoding::Component, .. } => {
                return Err(ModuleError::Component);
            }
            Payload::TypeSection(section) => {
                for group in section {
                    types.extend(group?.into_types().map(
                        |entry| match entry.composite_type.inner {
                            CompositeInnerType::Func(function) => signature(&function),
                            _ => None,
                        },
                    ));
                    if types.len() > MAX_TYPES {
                        return Err(ModuleError::Malformed("too many types".into()));
                    }
                }
            }
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    let import = import?;
                    if !info.accept(&import, &types, limits)? && missing.len() < MAX_NAMED {
                        missing.push(format!("{:.80}.{:.80}", import.module, import.name));
                    }
                }
            }
            Payload::MemorySection(section) => {
                for memory in section {
                    match memory? {
                        MemoryType { shared: true, .. } => {
                            return Err(ModuleError::OwnSharedMemory);
                        }
                        memory => check_memory(&memory, limits)?,
                    }
                }
            }
            Payload::TableSection(section) => {
                let sizes = section
                    .into_iter()
                    .take(tables::MAX_TABLES + 1)
                    .map(|table| table.map(|table| table.ty.into()));
                tables::check(&sizes.collect::<Result<Vec<TableSize>, _>>()?)?;
            }
            Payload::ExportSection(section) => {
                for export in section {
                    let export = export?;
                    has_start |= export.name == "_start" && export.kind == ExternalKind::Func;
                    info.gl_is_optional |= export.name == "brinebox_gl_is_optional";
                }
            }
            _ => {}
        }
    }
    if !missing.is_empty() {
        return Err(ModuleError::MissingImports(missing));
    }
    if has_start { Ok(info) } else { Err(ModuleError::NoStart) }
}

/// The parameters, and whether it returns an `i32`. `None` for one that no import has.
type Signature = Option<(Vec<ValueType>, bool)>;

fn signature(function: &FuncType) -> Signature {
    if function.params().len() > imports::MAX_PARAMETERS
        || !matches!(function.results(), [] | [ValType::I32])
    {
        return None;
    }
    let parameters = function.params().iter().map(|parameter| match parameter {
        ValType::I32 => Some(ValueType::I32),
        ValType::I64 => Some(ValueType::I64),
        _ => None,
    });
    Some((parameters.collect::<Option<_>>()?, !function.results().is_empty()))
}

impl ModuleInfo {
    pub fn needs(&self) -> Needs {
        let calls_any = |names: &[&str]| names.iter().any(|&name| self.calls.contains(name));
        Needs {
            video: calls_any(&["surface_open", "monitor_read", "dialog_show"]),
            input: calls_any(&["event_wait", "input_read"]),
            rumble: calls_any(&["gamepad_rumble"]),
            audio: calls_any(&["audio_open"]),
        }
    }

    /// Whether Brinebox provides this import.
    fn accept(
        &mut self,
        import: &Import,
        types: &[Signature],
        limits: &Limits,
    ) -> Result<bool, ModuleError> {
        let name = (import.module, import.name);
        let index = match import.ty {
            TypeRef::Func(index) => index,
            TypeRef::Memory(memory) if memory.shared => {
                self.threaded = true;
                return check_memory(&memory, limits).map(|()| true);
            }
            _ => return Ok(false),
        };
        let expected = match imports::all().find(|(module, known)| (*module, known.name) == name) {
            Some((module, known)) => {
                self.calls.extend((module == imports::BRINEBOX).then_some(known.name));
                (known.parameters.to_vec(), known.returns_errno())
            }
            None if name == SPAWN => (vec![ValueType::I32], true),
            None => return Ok(false),
        };
        if types.get(index as usize) != Some(&Some(expected)) {
            return Err(ModuleError::WrongSignature(format!("{}.{}", name.0, name.1)));
        }
        Ok(true)
    }
}

fn check_memory(memory: &MemoryType, limits: &Limits) -> Result<(), ModuleError> {
    let (needed, limit) = (memory.initial.saturating_mul(PAGE_BYTES), limits.memory_bytes);
    if needed > limit { Err(ModuleError::TooMuchMemory { needed, limit }) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_rounded_to_a_tenth_of_their_unit() {
        let sizes = [0, 1023, PAGE_BYTES, 3 << 29, (3 << 20) - 1, u64::MAX];
        let shown = ["0 B", "1023 B", "64.0 KiB", "1.5 GiB", "3.0 MiB", "16.0 EiB"];
        assert_eq!(sizes.map(in_units), shown);
    }
}
