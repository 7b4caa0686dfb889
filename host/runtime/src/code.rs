use std::fs::File;
use std::sync::Arc;

use brinebox_system::files::FileExt;
use wasmtime::{Engine, Module, Result};

use crate::compiler::CodeSource;
use crate::parts::Parts;
use crate::{CompileOptions, StartError};

/// A game's machine code, mapped: all of it, or its first part and the way to the others.
pub struct Code {
    pub(crate) module: Module,
    pub(crate) parts: Option<Arc<Parts>>,
}

impl Code {
    /// # Safety
    ///
    /// `source` must be that of a [`crate::compiler::Compiled`]: what it gives is run as it stands.
    pub unsafe fn load(source: CodeSource, options: CompileOptions) -> Result<Self, StartError> {
        // SAFETY: the caller's promise is the one that these need.
        let load = |engine: Engine| unsafe {
            if !source.is_in_parts {
                return Ok(Self { module: map(&engine, source.handle.into())?, parts: None });
            }
            let (module, parts) = Parts::receive(engine, source.handle.into())?;
            Ok(Self { module, parts: Some(parts) })
        };
        options.engine().and_then(load).map_err(|error| StartError(format!("{error:#}")))
    }
}

/// # Safety
///
/// `file` is one that the compiler's process has stored.
unsafe fn map(engine: &Engine, file: File) -> Result<Module> {
    // SAFETY: it is wasmtime's own output, renamed into place whole and never changed.
    unsafe {
        if !cfg!(windows) {
            return Module::deserialize_open_file(engine, file);
        }
        // Windows would keep a mapped file from being evicted, and Wine cannot map one as code.
        let mut code = vec![0; file.metadata()?.len() as usize];
        file.read_exact_at(&mut code, 0)?;
        Module::deserialize(engine, code)
    }
}
