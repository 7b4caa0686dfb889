//! Shared libraries that a program opens with `dlopen`. A module can load no code, so the program is
//! linked again with them, each under names of its own. In the game, a library's file holds only its key.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use super::contents::{Built, Contents};
use super::entries::listing;
use super::job::{Job, Step};
use crate::build_tool::links::LinkRecord;
use crate::build_tool::{self, CAUGHT, runnable};
use crate::driver::{Language, shared_library};
use crate::error::{At, Result};
use crate::libraries::ports::{self, Isolated};
use crate::toolchain::{Toolchain, keyed};
use crate::zig::Zig;
use crate::{embedded, files, placement};

/// libc's own `dlopen` says this, so only a program that calls it has the text.
const REFUSAL: &str = "no shared library was linked into this game";

fn key_of(library: &Path) -> Result<String> {
    Ok(keyed("brinebox-library", [fs::read(library).at(library)?]))
}

fn libraries_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = if folder.exists() { files::walk(folder, |_| true)? } else { Vec::new() };
    paths.retain(|path| shared_library::is_one(path));
    Ok(paths)
}

#[derive(Default)]
pub struct Plugins {
    /// One file of each, by its key.
    libraries: BTreeMap<String, PathBuf>,
    /// The program with them in it, if there are any.
    pub program: Option<PathBuf>,
}

impl Plugins {
    /// Links those that the project has built, and those among its data.
    pub fn link(toolchain: &Toolchain, job: &Job, built: &Built, data: &[PathBuf]) -> Result<Self> {
        let module = runnable::module(built.program)?;
        let opens_any = placement::strings(&module).iter().any(|text| text.contains(REFUSAL));
        let Some(link) = LinkRecord::of(built.work.path(), &module).filter(|_| opens_any) else {
            return Ok(Self::default());
        };
        let mut paths = libraries_under(&built.work.tree)?;
        paths.retain(|path| !link.names(path));
        for folder in data {
            let files = listing(folder)?.into_values().flatten();
            paths.extend(files.filter(|path| shared_library::is_one(path)));
        }
        let keyed = paths.into_iter().map(|path| Ok((key_of(&path)?, path)));
        let libraries: BTreeMap<_, _> = keyed.collect::<Result<_>>()?;
        if libraries.is_empty() {
            return Ok(Self::default());
        }

        let folder = built.work.scratch().join("plugins");
        files::remove(&folder)?;
        let program = folder.join("program");
        let mut command = job.command(build_tool::brinebox()?);
        command.current_dir(&link.folder).arg(build_tool::COMMAND).args(&link.arguments);
        command.args(linker_inputs(toolchain, &libraries, &folder)?).arg("-o").arg(&program);
        job.run(Step::Build, &mut command)?;
        Ok(Self { libraries, program: Some(program) })
    }

    /// Puts a file for each where it was installed, where it lies beside the program, and in the data.
    pub fn place(&self, built: &Built, contents: &mut Contents) -> Result<()> {
        if self.libraries.is_empty() {
            return Ok(());
        }
        let work = built.work;
        let beside = built.program.parent().unwrap_or(&work.tree).to_owned();
        let placed = contents.program.as_deref().and_then(Path::parent).unwrap_or("".as_ref());
        let root = Path::new("");
        let tops = [work.tree.clone(), work.stage().join(CAUGHT), work.destdir()];
        for (top, place) in tops.iter().map(|top| (top, root)).chain([(&beside, placed)]) {
            for path in libraries_under(top)? {
                if self.libraries.contains_key(&key_of(&path)?) {
                    let inside = place.join(path.strip_prefix(top).unwrap_or(&path));
                    contents.entries.entry(inside).or_insert(Some(path));
                }
            }
        }
        for file in contents.entries.values_mut().flatten() {
            if shared_library::is_one(file) {
                let key = key_of(file)?;
                *file = work.scratch().join("plugins").join(&key);
                files::write(file, key)?;
            }
        }
        Ok(())
    }
}

/// Each library's objects between two that mark where its variables lie, and the table for `dlopen`.
fn linker_inputs(
    toolchain: &Toolchain,
    libraries: &BTreeMap<String, PathBuf>,
    folder: &Path,
) -> Result<Vec<OsString>> {
    let zig = Zig::obtain(toolchain)?;
    let compiled = |name: &str, text: String| {
        let (source, object) = (folder.join(format!("{name}.c")), folder.join(format!("{name}.o")));
        files::write(&source, text)?;
        let arguments = ["-O2".into(), "-c".into(), source.into(), "-o".into(), (&object).into()];
        toolchain.compile(Language::C, &arguments).map(|()| OsString::from(object))
    };
    let loader = embedded::LIBC_SOURCES.unpacked(toolchain)?.join("plugins/loader.c");
    let (mut inputs, mut table) = (Vec::new(), format!("#include \"{}\"\n", loader.display()));
    let mut rows = String::new();
    for (index, (key, path)) in libraries.iter().enumerate() {
        let id = format!("__library{index}");
        let (objects, needs) = shared_library::unpack(&zig, path, &folder.join(&id))?;
        let isolated = ports::isolate(&objects, &format!("{}.{index}.", files::name_of(path)))?;
        let marks = |end| format!("char {id}_data_{end} = 1, {id}_zeros_{end};");
        inputs.push(compiled(&format!("{id}-start"), marks("start"))?);
        inputs.extend(objects.into_iter().map(Into::into));
        inputs.push(compiled(&format!("{id}-end"), marks("end"))?);
        // They are for the linker alone: the compiler would refuse some as its own.
        inputs.extend(needs.into_iter().flat_map(|need| ["-Xlinker".into(), need.into()]));
        table += &symbols(&id, &isolated);
        let (name, restarts) = (files::name_of(path), u8::from(!isolated.has_constructors));
        let _ = writeln!(rows, "LIBRARY({id}, {key:?}, {name:?}, {restarts}),");
    }
    let _ = writeln!(table, "struct library __brinebox_libraries[] = {{\n{rows}{{0}}}};");
    inputs.push(compiled("table", table)?);
    Ok(inputs)
}

fn symbols(id: &str, library: &Isolated) -> String {
    let (mut declarations, mut rows) = (format!("DECLARE_MARKS({id});\n"), String::new());
    for (index, export) in library.exports.iter().enumerate() {
        let (name, symbol) = (&export.name, &export.symbol);
        let (kind, end) = if export.is_function { ("void", "(void)") } else { ("char", "[]") };
        let _ = writeln!(declarations, "extern {kind} {id}_{index}{end} __asm__({symbol:?});");
        let _ = writeln!(rows, "{{{name:?}, {id}_{index}}},");
    }
    format!("{declarations}static const struct symbol {id}_symbols[] = {{\n{rows}{{0}}}};\n")
}
