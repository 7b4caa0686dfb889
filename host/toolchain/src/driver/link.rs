//! Turns the link command that clang planned into one that names our libraries.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use brinebox_rewrite::{Editor, Survey, recursion};

use super::needs::{KEEP_UNUSED_CODE, Needs};
use super::request::Request;
use super::{foreign_flags, old_c, plan, response_file, shared_library};
use crate::error::{At, Error, Result};
use crate::mistyped_calls::Calls;
use crate::rust_target::Target;
use crate::toolchain::Toolchain;
use crate::zig::Zig;
use crate::{files, libraries, mistyped_calls, process};

/// With the stack first, overflowing it traps instead of overwriting the game's data. It is as large
/// as Linux's, and libc gives each thread one as large.
const LAYOUT: &[&str] = &["--stack-first", "-z", "stack-size=8388608"];

/// The names of functions are needed after linking, so those go last.
const STRIP: &[&str] = &["--strip-all", "-s"];
const STRIPPED_LAST: &[&str] = &["name", "producers", "target_features"];

const RELOCATIONS: &[&str] = &["--emit-relocs", "--strip-debug"];

/// Under `-flto` it is the linker that generates code, so it must be told what the compiler is.
const LINK_TIME_CODE: &[&str] = &[
    "-mllvm=-exception-model=wasm",
    "-mllvm=-wasm-enable-eh",
    "-mllvm=-wasm-enable-sjlj",
    "-mllvm=-wasm-use-legacy-eh=false",
    "-mllvm=-jump-table-density=40",
];

/// The player supplies the memory, and lowers this maximum to its own limit.
const SHARED_MEMORY: &[&str] =
    &["--shared-memory", "--import-memory", "--export-memory", "--max-memory=4294967296"];

/// Links again for as long as the result shows that the program needs more.
pub fn run(
    toolchain: &Toolchain,
    zig: &Zig,
    request: &Request,
    planned: &[String],
    scratch: &Path,
) -> Result<()> {
    if planned.iter().any(|flag| flag == "-shared") {
        return shared_library::write(toolchain, zig, planned, scratch);
    }
    let planned = &shared_library::resolve(zig, planned, scratch)?;
    let has = |wanted: &[&str]| planned.iter().any(|argument| wanted.contains(&&**argument));
    let makes_module = !has(&["-r", "--relocatable"]);
    let is_cxx = has(&["-lc++", "-lstdc++"]);
    let output = Path::new(plan::value_of(planned, "-o").unwrap_or("a.out"));
    let mut needs = Needs::new(request, is_cxx || has(&["-lc-printscan-long-double"]));
    needs.learn_from_libraries(toolchain, planned);
    loop {
        let mut arguments: Vec<OsString> = LINK_TIME_CODE.iter().map(Into::into).collect();
        if makes_module {
            arguments.extend(LAYOUT.iter().map(Into::into));
            if needs.target == Target::Threaded {
                arguments.extend(SHARED_MEMORY.iter().map(Into::into));
            }
        }
        arguments.extend(translated(toolchain, zig, needs.target, planned)?);
        needs.adjust_libraries(toolchain, zig, &mut arguments)?;
        old_c::with_largest_variables(&mut arguments, scratch)?;
        if has(&["crt1.o"]) && is_cxx {
            arguments.extend(libraries::main_guard(toolchain, zig)?);
        }
        if makes_module && has(&["-lc"]) {
            arguments.push("--wrap=fflush".into());
            arguments.extend(needs.linker_arguments(toolchain, zig)?);
        }
        if request.verbose {
            eprintln!(" wasm-ld {}", arguments.join(" ".as_ref()).display());
        }
        let arguments = response_file::write(&scratch.join("link.rsp"), &arguments)?;
        let linker = || {
            let mut linker = zig.tool("wasm-ld");
            linker.arg("--rsp-quoting=posix").arg(&arguments);
            linker
        };
        let with_relocations = |flags: &[&str]| {
            let path = scratch.join("relocated.wasm");
            process::output(linker().args(flags).args(RELOCATIONS).arg("-o").arg(&path))?;
            fs::read(&path).at(&path)
        };
        let linked = process::capture(&mut linker())?;

        let before = needs.clone();
        let printed = needs.learn_from_trace(toolchain, &String::from_utf8_lossy(&linked.stdout));
        needs.learn_from_errors(toolchain, &String::from_utf8_lossy(&linked.stderr));
        // A build may well send the module to /dev/null, or only ask for the linker's version.
        let is_made = makes_module && linked.status.success() && output.is_file();
        let is_made = is_made && !has(&["--version", "--help"]);
        let module = if is_made { Some(fs::read(output).at(output)?) } else { None };
        let refused =
            |cause| Error::Refused(format!("cannot finish {}: {cause}", output.display()));
        let survey = module.as_deref().map(Survey::of).transpose().map_err(refused)?;
        if let Some(survey) = &survey {
            // Should what follows fail, make must not find a module that looks finished.
            fs::remove_file(output).at(output)?;
            needs.learn_from_module(survey);
            // A pointer that is lost to a wrong declaration shows only beside the call that follows it.
            if needs == before && needs.may_miss_pointers(&String::from_utf8_lossy(&linked.stderr))
            {
                let whole = with_relocations(&KEEP_UNUSED_CODE)?;
                let lost = Survey::of(&whole).and_then(|of| mistyped_calls::lost_pointers(&of));
                needs.keeps_unused_code =
                    lost.map_err(refused)?.iter().any(|pointer| needs.is_unseen(pointer.name));
            }
        }
        if needs != before {
            continue;
        }
        print!("{printed}");
        process::release_errors(&linker(), &linked)?;
        let Some(survey) = survey else { return Ok(()) };
        let relocated =
            needs.has_wrong_declarations().then(|| with_relocations(&[])).transpose()?;
        let finished =
            finish(&survey, relocated.as_deref(), &needs, has(STRIP)).map_err(refused)?;
        return files::write_program(output, &finished);
    }
}

fn finish(
    survey: &Survey,
    relocated: Option<&[u8]>,
    needs: &Needs,
    strips: bool,
) -> brinebox_rewrite::Result<Vec<u8>> {
    let mut editor = Editor::new(survey);
    editor.rename_functions(without_hash);
    // Each reads all of the code.
    let (calls, noted) =
        rayon::join(|| Calls::of(survey), || recursion::note_cycles(survey, &mut editor));
    noted?;
    mistyped_calls::mend(survey, calls?, relocated, &mut editor)?;
    editor.retain_exports(|name| !needs.exports_only_to_find(name));
    if strips {
        editor.remove_custom_sections(STRIPPED_LAST);
    }
    editor.finish()
}

/// ThinLTO ends the name of a static function that other files now call with a hash, which depends on
/// where the source lies. Demangled, that is in brackets.
fn without_hash(name: &str) -> &str {
    name.split_once(".llvm.").map_or(name, |(plain, _)| plain.trim_end_matches(" ("))
}

fn translated(
    toolchain: &Toolchain,
    zig: &Zig,
    target: Target,
    planned: &[String],
) -> Result<Vec<OsString>> {
    let libc = target.libc(toolchain)?;
    let mut arguments: Vec<OsString> = Vec::new();
    let is_the_games_own = |flag| libraries::ports::is_supplied_by_project(planned, flag);
    let mut rest = planned;
    while let Some(argument) = rest.first().map(String::as_str) {
        let foreign = foreign_flags::for_another_linker(rest);
        rest = &rest[foreign.max(1)..];
        if foreign > 0 {
            continue;
        }
        if let Some(name) = libraries::named_by(toolchain, argument)
            && !is_the_games_own(argument)
            && let Some(archives) = libraries::provide(toolchain, zig, target, name)?
        {
            arguments.extend(archives.into_iter().map(Into::into));
            continue;
        }
        match argument {
            "crt1.o" => arguments.push(libc.join("crt1-command.o").into()),
            "crt1-reactor.o" => arguments.push(libc.join(argument).into()),
            _ if STRIP.contains(&argument) => arguments.push("--strip-debug".into()),
            _ if argument.ends_with("libclang_rt.builtins.a") => {
                arguments.push(libc.join("builtins.a").into());
            }
            _ => arguments.push(argument.into()),
        }
    }
    Ok(arguments)
}
