//! Flags that makefiles pass to GCC and GNU ld as a matter of course, and that mean nothing in a
//! module.

use std::ffi::{OsStr, OsString};

/// The argument after one of these is not a flag of the driver's.
const TAKE_A_VALUE: &[&str] =
    &["-MF", "-MQ", "-MT", "-Xassembler", "-Xclang", "-Xlinker", "-Xpreprocessor", "-mllvm", "-o"];

/// What may follow `-m` or `-mno-`. Any other such flag is for another processor.
const MACHINE_OPTIONS: &str = "atomics bulk-memory call-indirect-overlong cpu=bleeding-edge \
    cpu=generic cpu=lime1 cpu=mvp exception-handling exec-model extended-const fp16 gc llvm \
    ms-bitfields multimemory multivalue mutable-globals nontrapping-fptoint red-zone \
    reference-types relaxed-simd sign-ext simd128 tail-call thread-model wide-arithmetic";

/// gprof's; and those for code that can be loaded anywhere, which in one module is only slower.
const COMPILER_FLAGS: &[&str] = &["-p", "-pg", "-fPIC", "-fPIE", "-fpic", "-fpie"];

const LINKER_FLAGS: &str = "--add-needed --allow-shlib-undefined --as-needed --compress-relocations \
    --copy-dt-needed-entries --disable-new-dtags --enable-new-dtags --end-group --hash-style \
    --no-add-needed --no-as-needed --no-undefined --pie --relax --sort-common --start-group \
    --warn-common -( -) -Bsymbolic-functions -X -pie -x";

const LINKER_FLAGS_WITH_A_VALUE: &[&str] =
    &["--dynamic-list", "--rpath-link", "--version-script", "-R", "-rpath-link"];

pub fn remove_from_compiler(arguments: &mut Vec<OsString>) {
    let mut is_value = false;
    arguments.retain(|argument| {
        let text = argument.to_string_lossy();
        let is_foreign =
            !is_value && (COMPILER_FLAGS.contains(&&*text) || is_for_another_cpu(&text));
        is_value = TAKE_A_VALUE.contains(&&*text);
        !is_foreign
    });
}

fn is_for_another_cpu(flag: &str) -> bool {
    flag.strip_prefix("-m").is_some_and(|option| {
        let option = option.trim_start_matches("no-");
        !MACHINE_OPTIONS.split_whitespace().any(|ours| option.starts_with(ours))
    })
}

/// How many of these arguments, from the first, the linker should not see.
pub fn for_another_linker(arguments: &[String]) -> usize {
    let [flag, rest @ ..] = arguments else { return 0 };
    let name = flag.split('=').next().unwrap_or(flag);
    match (name, rest.first()) {
        ("-z", Some(value)) if !value.starts_with("stack-size=") => 2,
        ("-m", Some(value)) if !value.starts_with("wasm") => 2,
        (_, Some(_)) if LINKER_FLAGS_WITH_A_VALUE.contains(&flag.as_str()) => 2,
        _ if LINKER_FLAGS_WITH_A_VALUE.contains(&name) => 1,
        _ => LINKER_FLAGS.split_whitespace().any(|foreign| foreign == name).into(),
    }
}

/// Removes the `-f` flags that clang's errors call unknown, which are most likely among GCC's
/// hundreds for tuning. It says whether there were any.
pub fn remove_unknown(arguments: &mut Vec<OsString>, errors: &str) -> bool {
    let is_unknown = |flag: &OsStr| {
        let quoted = format!("'{}'", flag.display());
        let names_it = |line: &str| {
            let rest = line.split_once("unknown argument").map_or("", |(_, rest)| rest);
            rest.trim_start_matches([':', ' ']).starts_with(&quoted)
        };
        quoted.starts_with("'-f") && errors.lines().any(names_it)
    };
    let unknown = arguments.extract_if(.., |flag| is_unknown(flag));
    let warn =
        |flag: &OsString| eprintln!("warning: ignoring {}, which clang lacks", flag.display());
    unknown.inspect(warn).count() > 0
}
