//! What a program needs of its link that no flag has said, as an earlier link of it shows.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;

use brinebox_rewrite::Survey;

use super::request::Request;
use crate::error::Result;
use crate::libraries::ports::{self, Port};
use crate::rust_target::Target;
use crate::toolchain::Toolchain;
use crate::zig::Zig;
use crate::{libraries, mistyped_calls};

/// `std::thread` and `std::async` call the first from their headers.
const THREAD_STARTERS: &[&str] = &[
    "__brinebox_pthread_create",
    "pthread_create",
    "thrd_create",
    "SDL_CreateThread",
    "SDL_CreateThreadRuntime",
    "SDL_CreateThreadWithPropertiesRuntime",
    "SDL_CreateThreadWithStackSize",
];

/// The calls at which libc keeps shared mappings in step with their files.
const MAPPING_HOOKS: &[&str] = &[
    "__wasi_fd_datasync",
    "__wasi_fd_filestat_set_size",
    "__wasi_fd_pread",
    "__wasi_fd_pwrite",
    "__wasi_fd_read",
    "__wasi_fd_sync",
    "__wasi_fd_write",
    "__wasi_poll_oneoff",
    "bb_sys_event_wait",
    "bb_sys_surface_present",
];

/// A game that calls one of these makes an OpenGL context through SDL.
const CONTEXT_CALLS: &[&str] = &["SDL_GL_CreateContext", "SDL_GL_SwapBuffers"];
/// gl4es defines it.
const DESKTOP_GL: &str = "bb_gl_desktop_create";

/// Such code may well refer to what nothing defines.
pub const KEEP_UNUSED_CODE: [&str; 2] = ["--no-gc-sections", "--unresolved-symbols=ignore-all"];

#[derive(Clone, PartialEq)]
pub struct Needs {
    pub target: Target,
    may_gain_threads: bool,
    long_double: bool,
    maps_files: bool,
    names_gles: bool,
    /// Whether it has OpenGL's functions only by looking them up, and so has not brought gl4es in.
    looks_gl_up: bool,
    /// Its own variables that have the name of a port's function, or the reverse.
    clashes: BTreeSet<String>,
    /// Exporting these keeps them in the module, and says where they are.
    wrongly_declared: BTreeSet<String>,
    exported_anyway: BTreeSet<String>,
    mangled_names: bool,
    pub keeps_unused_code: bool,
}

impl Needs {
    pub fn new(request: &Request, long_double: bool) -> Self {
        Self {
            target: request.target,
            may_gain_threads: request.target == Target::SingleThreaded && !request.forbids_threads,
            long_double,
            maps_files: false,
            names_gles: false,
            looks_gl_up: false,
            clashes: BTreeSet::new(),
            wrongly_declared: BTreeSet::new(),
            exported_anyway: BTreeSet::new(),
            mangled_names: false,
            keeps_unused_code: false,
        }
    }

    pub fn learn_from_libraries(&mut self, toolchain: &Toolchain, planned: &[String]) {
        let names = planned.iter().filter_map(|argument| libraries::named_by(toolchain, argument));
        let ports: Vec<_> = names.filter_map(Port::linked_as).collect();
        let replaces_gl = |port: &Port| port.names.absorbs.iter().any(|name| name == "GL");
        self.names_gles = ports.iter().any(|port| port.name == "GLESv2" || replaces_gl(port));
        if self.may_gain_threads && ports.iter().any(|port| port.threads) {
            (self.target, self.may_gain_threads) = (Target::Threaded, false);
        }
    }

    /// Adds the ports that nothing has named, and has all of them give way to the game's own names.
    pub fn adjust_libraries(
        &self,
        toolchain: &Toolchain,
        zig: &Zig,
        arguments: &mut Vec<OsString>,
    ) -> Result<()> {
        if self.looks_gl_up {
            arguments.push(format!("--undefined={DESKTOP_GL}").into());
            let gl = ports::linker_inputs(toolchain, zig, Port::required("GL"))?;
            arguments.extend(gl.into_iter().map(Into::into));
        }
        // So that one link shows every clash.
        arguments.insert(0, "--error-limit=0".into());
        for argument in arguments.iter_mut().filter(|_| !self.clashes.is_empty()) {
            let path = Path::new(argument);
            if ports::is_archive(toolchain, path) {
                *argument = ports::without_names(toolchain, zig, path, &self.clashes)?.into();
            }
        }
        Ok(())
    }

    /// Games keep an extension's function in a variable of the same name, such as `glActiveTextureARB`.
    /// Beside a shared library that is no error.
    pub fn learn_from_errors(&mut self, toolchain: &Toolchain, errors: &str) {
        for error in errors.split("symbol type mismatch: ").skip(1) {
            let mut lines = error.lines();
            let name = lines.next().unwrap_or_default();
            let mut files =
                lines.take(2).filter_map(|line| line.split_once(" in ")?.1.split('(').next());
            if files.any(|file| ports::is_archive(toolchain, file.as_ref())) {
                self.clashes.insert(name.into());
            }
        }
    }

    pub fn linker_arguments(&self, toolchain: &Toolchain, zig: &Zig) -> Result<Vec<OsString>> {
        let mut arguments: Vec<String> = self
            .wrongly_declared
            .iter()
            .map(|name| format!("--export-if-defined={name}"))
            .collect();
        if self.may_gain_threads {
            arguments.extend(THREAD_STARTERS.iter().map(|name| format!("--trace-symbol={name}")));
        }
        if self.maps_files {
            arguments.extend(MAPPING_HOOKS.iter().map(|name| format!("--wrap={name}")));
        }
        if self.keeps_unused_code {
            arguments.extend(KEEP_UNUSED_CODE.map(Into::into));
        }
        arguments.extend(self.mangled_names.then(|| "--no-demangle".into()));
        let mut arguments: Vec<OsString> = arguments.into_iter().map(Into::into).collect();
        if self.long_double {
            arguments.extend(libraries::long_double_io(toolchain, zig, self.target)?);
        }
        Ok(arguments)
    }

    /// Takes what the linker printed, and gives the lines of it that the user asked for. The
    /// toolchain's own libraries do without threads unless the game has them.
    pub fn learn_from_trace(&mut self, toolchain: &Toolchain, printed: &str) -> String {
        let is_traced = |line: &&str| {
            let name = line.trim_end().rsplit(' ').next().unwrap_or_default();
            self.may_gain_threads && THREAD_STARTERS.contains(&name)
        };
        let (traced, others): (Vec<_>, Vec<_>) = printed.split_inclusive('\n').partition(is_traced);
        let mut referrers = traced.iter().filter_map(|line| line.rsplit_once(": reference to "));
        if referrers.any(|(file, _)| !Path::new(file).starts_with(toolchain.folder())) {
            (self.target, self.may_gain_threads) = (Target::Threaded, false);
        }
        others.concat()
    }

    pub fn learn_from_module(&mut self, survey: &Survey) {
        for (_, name) in mistyped_calls::wrongly_declared(survey) {
            if name.contains('(') {
                self.mangled_names = true;
            } else if self.wrongly_declared.insert(name.into())
                && survey.exported_function(name).is_some()
            {
                self.exported_anyway.insert(name.into());
            }
        }
        self.looks_gl_up |= !self.names_gles
            && CONTEXT_CALLS.iter().any(|name| survey.named(name).is_some())
            && survey.named(DESKTOP_GL).is_none();
        self.maps_files |= survey.named("mmap").is_some();
        self.long_double |= ["strtold", "wcstold"].iter().any(|name| survey.named(name).is_some())
            || survey.data.iter().any(|place| has_long_double_format(&survey.bytes[place.clone()]));
    }

    /// Whether the linker has warned of a wrong declaration that only unused code follows.
    pub fn may_miss_pointers(&self, warnings: &str) -> bool {
        let mut warned =
            warnings.lines().filter_map(|line| line.split_once("signature mismatch: "));
        !self.keeps_unused_code && warned.any(|(_, name)| self.is_unseen(name))
    }

    pub fn is_unseen(&self, function: &str) -> bool {
        !self.wrongly_declared.contains(function)
    }

    pub fn has_wrong_declarations(&self) -> bool {
        !self.wrongly_declared.is_empty()
    }

    pub fn exports_only_to_find(&self, name: &str) -> bool {
        self.wrongly_declared.contains(name) && !self.exported_anyway.contains(name)
    }
}

/// Whether some text, narrow or wide, has a conversion such as `%.2Lf`.
fn has_long_double_format(data: &[u8]) -> bool {
    data.split(|byte| *byte == b'%').skip(1).any(|after| {
        let mut rest = after.iter().take(64).filter(|byte| **byte != 0);
        rest.find(|byte| !b"0123456789.*$#+- '".contains(byte)) == Some(&b'L')
            && rest.next().is_some_and(|letter| b"aAeEfFgG".contains(letter))
    })
}
